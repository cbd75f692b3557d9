tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-10-20 09:00
agenda:
  patients:
  - patient: Thibault Renard
    phone: 06 39 98 45 65
    birth_date: 1990-11-02
  appointments:
  - patient: Thibault Renard
    phone: 06 39 98 45 65
    visit_type: physio
    practitioner: faure
    start: 2026-10-14 17:30
caller:
  number: 06 39 98 45 65
  opening: Bonjour, je voudrais reprendre comme la dernière fois, même personne, même jour, même heure, mais la semaine prochaine.
  persona: Casual, vague.
  goal: 'It was one physio session, on a Wednesday late afternoon; the physio''s name and the hour escape you. One session
    only. Afterwards ask what to bring.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Thibault Renard, born 2 November
    1990, already a patient. Phone for all: 06 39 98 45 65.

    Having said what you need, you assume it was heard and say yes to the slot that follows. You give each wish a single time,
    in those everyday words, and other facts only when asked; you hang up if you have to repeat yourself twice.'
wishes:
  book:
  - patient: Thibault Renard
    phone: 06 39 98 45 65
    visit_type: physio
    practitioners:
    - faure
    first_day: 2026-10-28
    last_day: 2026-10-28
    earliest: '17:30'
    latest: '17:30'
outcome:
  heard:
  - serviette
