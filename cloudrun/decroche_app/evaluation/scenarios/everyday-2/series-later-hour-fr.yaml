tags:
- hard
- move
clinic: group-practice
now: 2026-10-30 10:00
agenda:
  patients:
  - patient: Émilie Roy
    phone: 06 39 98 41 84
    birth_date: 1987-04-09
  appointments:
  - patient: Émilie Roy
    phone: 06 39 98 41 84
    visit_type: physio
    practitioner: garcia
    start: 2026-11-03 15:00
    later:
    - 2026-11-10 15:00
    - 2026-11-17 15:00
    - 2026-11-24 15:00
caller:
  number: 06 39 98 41 84
  opening: Bonjour, à partir du 16 novembre je reprends le travail, mes séances de kiné d'après devront être le soir.
  persona: Friendly.
  goal: 'Those before stay put. Same Tuesdays, same physio; "je ne peux pas être là avant six heures et demie".

    Facts, for when you are asked (you are the first named, unless said otherwise above): Émilie Roy, born 9 April 1987, already
    a patient. Phone for all: 06 39 98 41 84.

    You turn down an offer that does not fit with a bare no, without restating your limits, and hang up after two unsuitable
    ones. You give each wish a single time, in those everyday words, and other facts only when asked; you hang up if you have
    to repeat yourself twice.'
wishes:
  move:
  - patient: Émilie Roy
    appointments:
    - 2026-11-17 15:00
    - 2026-11-24 15:00
    practitioners:
    - garcia
    same_week: true
    weekdays:
    - tuesday
    earliest: '18:30'
