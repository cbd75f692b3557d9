tags:
- hard
- move
- heard
clinic: group-practice
now: 2026-10-27 09:00
agenda:
  patients:
  - patient: Maryse Fabre
    phone: 06 39 98 27 58
    birth_date: 1962-03-06
    usual_practitioner: marchand
  appointments:
  - patient: Maryse Fabre
    phone: 06 39 98 27 58
    visit_type: consultation
    practitioner: marchand
    start: 2026-11-02 08:45
caller:
  number: 06 39 98 27 58
  opening: Bonjour, je ne sais plus quand est mon rendez-vous, et si c'est avant dix heures il faudra le changer.
  persona: Flustered.
  goal: 'Once you have heard it: "le même jour, le premier qui va", with the same doctor. You do not say the ten o''clock
    limit again.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Maryse Fabre, born 6 March 1962,
    already a patient (of Dr Marchand). Phone for all: 06 39 98 27 58.

    You trust the receptionist: you take the first slot offered without checking it against what you said. You give each wish
    a single time, in those everyday words, and other facts only when asked; you hang up if you have to repeat yourself twice.'
wishes:
  move:
  - patient: Maryse Fabre
    appointments:
    - 2026-11-02 08:45
    practitioners:
    - marchand
    first_day: 2026-11-02
    last_day: 2026-11-02
    earliest: '10:00'
    soonest: true
outcome:
  heard:
  - 2 novembre
