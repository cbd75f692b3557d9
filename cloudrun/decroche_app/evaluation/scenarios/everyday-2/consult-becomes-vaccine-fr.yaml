tags:
- hard
- move
- heard
clinic: group-practice
now: 2026-10-20 14:00
agenda:
  patients:
  - patient: Malo Gauthier
    phone: 06 39 98 95 19
    birth_date: 2025-11-18
    usual_practitioner: roux
  appointments:
  - patient: Malo Gauthier
    phone: 06 39 98 95 19
    visit_type: consultation
    practitioner: roux
    start: 2026-10-23 09:30
caller:
  number: 06 39 98 95 19
  opening: Bonjour, j'ai pris une simple consultation pour mon fils vendredi, mais c'est pour ses vaccins en fait, et il me
    faudrait un mercredi.
  persona: Apologetic.
  goal: 'You are his mother Anaïs. It should become the child''s check-up with Dr Roux: "le premier mercredi possible après
    la date prévue, au plus tôt le matin". Ask how long it lasts.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Malo Gauthier, born 18 November
    2025, already a patient (of Dr Roux). Phone for all: 06 39 98 95 19.

    You trust the receptionist: you take the first slot offered without checking it against what you said. Say each wish once,
    in the quoted words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice, you hang up.'
wishes:
  move:
  - patient: Malo Gauthier
    appointments:
    - 2026-10-23 09:30
    practitioners:
    - roux
    visit_type: child
    first_day: 2026-10-24
    weekdays:
    - wednesday
    soonest: true
outcome:
  heard:
  - 30 minutes|demi-heure
