tags:
- hard
- move
clinic: group-practice
now: 2026-11-03 09:30
agenda:
  patients:
  - patient: Lucas Perrin
    phone: 06 39 98 52 88
    birth_date: '1992-07-05'
    usual_practitioner: roux
  appointments:
  - patient: Lucas Perrin
    phone: 06 39 98 52 88
    visit_type: consultation
    practitioner: roux
    start: 2026-11-18 15:00
caller:
  number: 06 39 98 52 88
  opening: J'ai rendez-vous mercredi de la semaine du 16, est-ce qu'on peut le faire la veille et en visio ?
  persona: Casual.
  goal: 'You are Lucas Perrin (born 5 July 1992, phone 06 39 98 52 88, already a patient of Dr Roux); the visit is 18 November at 15:00
    with Dr Roux, whom you keep. Any hour will do, so agree to the first without checking day or kind. With the yes: « et je me connecte
    comment ? ». Say each wish once, and volunteer nothing that you are not asked. Made to repeat yourself twice, or after turning down
    two unsuitable offers, you hang up.'
wishes:
  move:
  - patient: Lucas Perrin
    appointments:
    - 2026-11-18 15:00
    practitioners:
    - roux
    first_day: '2026-11-17'
    last_day: '2026-11-17'
    visit_type: video
outcome:
  heard:
  - lien
