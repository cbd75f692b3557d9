tags:
- hard
- move
- heard
clinic: group-practice
now: 2026-11-16 09:00
agenda:
  patients:
  - patient: Rémi Chauvet
    phone: 06 39 98 89 12
    birth_date: 1977-03-03
  appointments:
  - patient: Rémi Chauvet
    phone: 06 39 98 89 12
    visit_type: consultation
    practitioner: roux
    start: 2026-11-25 17:00
caller:
  number: 06 39 98 89 12
  opening: Bonjour, je voudrais avancer mon rendez-vous à la veille, le plus tard possible dans la journée.
  persona: Driving, clipped.
  goal: 'You do not recall the date; it is with Dr Roux, whom you keep. Before the yes ask "ça tombe quel jour, ça ?"

    Facts, for when you are asked (you are the first named, unless said otherwise above): Rémi Chauvet, born 3 March 1977,
    already a patient. Phone for all: 06 39 98 89 12.

    You trust the receptionist: you take the first slot offered without checking it against what you said. Keep to the words
    quoted, once each, and answer only what is asked. The second time you are made to repeat something, you give up and hang
    up.'
wishes:
  move:
  - patient: Rémi Chauvet
    appointments:
    - 2026-11-25 17:00
    practitioners:
    - roux
    first_day: 2026-11-24
    last_day: 2026-11-24
    earliest: '16:45'
    latest: '16:45'
outcome:
  heard:
  - mardi
