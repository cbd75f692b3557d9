tags:
- hard
- book
clinic: group-practice
now: 2026-10-05 09:00
agenda:
  patients:
  - patient: Farid Mansour
    phone: 06 39 98 68 73
    birth_date: 1983-12-01
    usual_practitioner: roux
caller:
  number: 06 39 98 68 73
  opening: Bonjour, le premier rendez-vous possible avec le docteur Roux.
  persona: Discovers his diary as he goes.
  goal: 'A consultation. To the first offer say "pas cette semaine en fait"; to the second "plutôt l''après-midi"; to the
    third "ah, et le mardi je peux pas". Take what comes after these three.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Farid Mansour, born 1 December 1983,
    already a patient (of Dr Roux). Phone for all: 06 39 98 68 73.

    You trust the receptionist: you take the first slot offered without checking it against what you said. You give each wish
    a single time, in those everyday words, and other facts only when asked; you hang up if you have to repeat yourself twice.'
wishes:
  book:
  - patient: Farid Mansour
    phone: 06 39 98 68 73
    visit_type: consultation
    practitioners:
    - roux
    first_day: 2026-10-12
    earliest: '13:00'
    weekdays:
    - wednesday
    - friday
    soonest: true
