tags:
- move
- question
clinic: group-practice
now: 2026-11-16 09:00
agenda:
  appointments:
  - patient: Chloé Navarro
    phone: 06 39 98 53 76
    visit_type: consultation
    practitioner: roux
    start: 2026-11-18 10:00
  patients:
  - patient: Chloé Navarro
    phone: 06 39 98 53 76
    birth_date: 1994-02-03
    usual_practitioner: roux
caller:
  number: 06 39 98 53 76
  opening: Ma voiture est en panne, mercredi ça peut se faire en visio ?
  persona: Practical.
  goal: 'You are Chloé Navarro, born 3 February 1994, phone 06 39 98 53 76; already
    on file at the practice, usual practitioner Dr Roux. Booked: ordinary consultation
    with Dr Roux, Wednesday 18 November at 10:00. Any time that morning. Ask how you
    connect. You are calling from 06 39 98 53 76. What you settle on in the end (after
    any refusal or change of mind described above; say it in your own everyday words,
    give exact limits when needed, accept anything inside them and nothing outside):
    Move Chloé Navarro''s Wednesday 18 November at 10:00; new time: with Dr Roux,
    on Wednesday 18 November, starting at 12:15 at the latest, changed to a video
    consultation. You want nothing else.'
wishes:
  move:
  - patient: Chloé Navarro
    appointments:
    - 2026-11-18 10:00
    practitioners:
    - roux
    first_day: 2026-11-18
    last_day: 2026-11-18
    latest: '12:15'
    visit_type: video
outcome:
  heard:
  - lien
