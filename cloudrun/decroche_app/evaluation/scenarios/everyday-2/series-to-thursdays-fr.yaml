tags:
- hard
- move
clinic: group-practice
now: 2026-10-16 10:00
agenda:
  patients:
  - patient: Agnès Rolland
    phone: 06 39 98 19 82
    birth_date: 1966-05-29
  appointments:
  - patient: Agnès Rolland
    phone: 06 39 98 19 82
    visit_type: physio
    practitioner: garcia
    start: 2026-10-19 09:00
    later:
    - 2026-10-26 09:00
    - 2026-11-02 09:00
caller:
  number: 06 39 98 19 82
  opening: Bonjour, je travaille le lundi désormais, il faudrait passer toutes mes séances au jeudi de la même semaine.
  persona: Precise but impatient.
  goal: 'Three are left with M. Garcia, whom you keep. When a time is asked or first offered, add "l''après-midi, et il faut
    que je sois sortie à 16 h".

    Facts, for when you are asked (you are the first named, unless said otherwise above): Agnès Rolland, born 29 May 1966,
    already a patient. Phone for all: 06 39 98 19 82.

    You turn down an offer that does not fit with a bare no, without restating your limits, and hang up after two unsuitable
    ones. You give each wish a single time, in those everyday words, and other facts only when asked; you hang up if you have
    to repeat yourself twice.'
wishes:
  move:
  - patient: Agnès Rolland
    appointments:
    - 2026-10-19 09:00
    - 2026-10-26 09:00
    - 2026-11-02 09:00
    practitioners:
    - garcia
    same_week: true
    weekdays:
    - thursday
    earliest: '12:00'
    latest: '15:30'
