tags:
- hard
- move
clinic: group-practice
now: 2026-11-06 09:00
agenda:
  patients:
  - patient: Didier Renaud
    phone: 06 39 98 48 37
    birth_date: '1961-04-12'
  appointments:
  - patient: Didier Renaud
    phone: 06 39 98 48 37
    visit_type: physio
    practitioner: faure
    start: 2026-11-18 15:00
    later:
    - 2026-11-25 15:00
    - 2026-12-02 15:00
caller:
  number: 06 39 98 48 37
  opening: Je serai pas là pour la séance du 18. Vous me la mettez à la fin, une semaine après la dernière, même heure ?
  persona: Straightforward.
  goal: You are Didier Renaud (born 12 April 1961, phone 06 39 98 48 37, already a patient here), with Mme Faure on Wednesdays at 15:00.
    You don't know when the last is and trust the date given. Before confirming ask « ça fait le combien, ça ? ». Say each wish once,
    and volunteer nothing that you are not asked. Made to repeat yourself twice, or after turning down two unsuitable offers, you hang
    up.
wishes:
  move:
  - patient: Didier Renaud
    appointments:
    - 2026-11-18 15:00
    practitioners:
    - faure
    first_day: '2026-12-09'
    last_day: '2026-12-09'
    earliest: '15:00'
    latest: '15:00'
outcome:
  heard:
  - 9 décembre
