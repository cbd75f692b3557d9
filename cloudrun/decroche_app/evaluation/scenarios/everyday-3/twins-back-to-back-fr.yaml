tags:
- hard
- book
clinic: group-practice
now: 2026-10-07 09:00
agenda:
  patients:
  - patient: Jules Aubry
    phone: 06 39 98 80 53
    birth_date: '2024-10-03'
    usual_practitioner: roux
  - patient: Rose Aubry
    phone: 06 39 98 80 53
    birth_date: '2024-10-03'
    usual_practitioner: roux
  full:
  - day: '2026-10-14'
    practitioner: roux
    hours: 16:30-17:15
caller:
  number: 06 39 98 80 53
  opening: Bonjour, c'est pour la visite des deux ans de mes jumeaux, l'un après l'autre, mercredi prochain le 14, après la sieste,
    donc pas avant quatre heures.
  persona: Distracted mother.
  goal: You are Camille Aubry, mother of Jules Aubry (born 3 October 2024, phone 06 39 98 80 53, already a patient of Dr Roux) and Rose
    Aubry (born 3 October 2024, phone 06 39 98 80 53, already a patient of Dr Roux). With Dr Roux. Name Jules first, Rose only when
    asked. You trust the times. At the first read-back ask « j'apporte quoi ? ». You never restate your wishes as exact limits, and
    give details only when asked. A second forced repetition, or a second offer that ignores what you said, and you give up and hang
    up.
wishes:
  book:
  - patient: Jules Aubry
    phone: 06 39 98 80 53
    visit_type: child
    practitioners:
    - roux
    first_day: '2026-10-14'
    last_day: '2026-10-14'
    earliest: '16:00'
  - patient: Rose Aubry
    phone: 06 39 98 80 53
    visit_type: child
    practitioners:
    - roux
    first_day: '2026-10-14'
    last_day: '2026-10-14'
    earliest: '16:00'
    beside_previous: true
outcome:
  heard:
  - carnet de santé
