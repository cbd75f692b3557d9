tags:
- hard
- cancelled
- heard
clinic: group-practice
now: 2026-10-13 15:00
agenda:
  patients:
  - patient: Hélène Dumas
    phone: 06 39 98 94 56
    birth_date: 1972-08-04
  appointments:
  - patient: Hélène Dumas
    phone: 06 39 98 94 56
    visit_type: physio
    practitioner: garcia
    start: 2026-10-15 10:00
    later:
    - 2026-10-22 10:00
    - 2026-10-29 10:00
    - 2026-11-05 10:00
    - 2026-11-12 10:00
caller:
  number: 06 39 98 94 56
  opening: Bonjour, je pars du 21 octobre au 1er novembre, il faut enlever mes séances de kiné pendant ce temps-là.
  persona: Cheerful.
  goal: 'No replacements, and the others stay. Once done ask "et donc je reprends quand, à mon retour ?"

    Facts, for when you are asked (you are the first named, unless said otherwise above): Hélène Dumas, born 4 August 1972,
    already a patient. Phone for all: 06 39 98 94 56.

    You trust the receptionist: you take the first slot offered without checking it against what you said. You give each wish
    a single time, in those everyday words, and other facts only when asked; you hang up if you have to repeat yourself twice.'
outcome:
  cancelled:
  - patient: Hélène Dumas
    appointment: 2026-10-22 10:00
  - patient: Hélène Dumas
    appointment: 2026-10-29 10:00
  heard:
  - 5 novembre
