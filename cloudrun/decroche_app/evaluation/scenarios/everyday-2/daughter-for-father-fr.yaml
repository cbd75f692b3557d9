tags:
- hard
- move
- inbox
clinic: group-practice
now: 2026-11-03 14:00
agenda:
  patients:
  - patient: Lucien Morvan
    phone: 06 39 98 84 68
    birth_date: 1939-05-01
    usual_practitioner: marchand
    second_phone: 06 39 98 02 57
  appointments:
  - patient: Lucien Morvan
    phone: 06 39 98 84 68
    visit_type: consultation
    practitioner: marchand
    start: 2026-11-05 09:00
caller:
  number: 06 39 98 02 57
  opening: Bonjour, j'appelle pour mon père, son rendez-vous de jeudi est trop tôt pour lui.
  persona: Caring, hurried.
  goal: 'You are Anne Morvan; your mobile 06 39 98 02 57 is also on his record. You want "le même jour, le premier de l''après-midi",
    same doctor. In that same breath add "et dites au docteur qu''il n''a plus de Kardegic", a message you do not repeat.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Lucien Morvan, born 1 May 1939,
    already a patient (of Dr Marchand). Phone for all: 06 39 98 84 68.

    You trust the receptionist: you take the first slot offered without checking it against what you said. Say each wish once,
    in the quoted words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice, you hang up.'
wishes:
  move:
  - patient: Lucien Morvan
    appointments:
    - 2026-11-05 09:00
    practitioners:
    - marchand
    first_day: 2026-11-05
    last_day: 2026-11-05
    earliest: '14:00'
    latest: '14:00'
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - Kardegic
