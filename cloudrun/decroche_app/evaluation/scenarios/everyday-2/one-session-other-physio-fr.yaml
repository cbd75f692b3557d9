tags:
- hard
- move
- heard
clinic: group-practice
now: 2026-10-21 09:00
agenda:
  patients:
  - patient: Jérôme Pasquier
    phone: 06 39 98 77 55
    birth_date: 1974-10-10
  appointments:
  - patient: Jérôme Pasquier
    phone: 06 39 98 77 55
    visit_type: physio
    practitioner: garcia
    start: 2026-10-22 17:00
    later:
    - 2026-10-29 17:00
    - 2026-11-05 17:00
caller:
  number: 06 39 98 77 55
  opening: Bonjour, ma séance de la semaine prochaine, pas celle de demain, il faudrait la mettre la veille.
  persona: Direct.
  goal: 'If M. Garcia is not in that day, "avec sa collègue, ça me va, à la même heure". Wednesday 28 it must be. Ask her
    name if it is not said.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Jérôme Pasquier, born 10 October
    1974, already a patient. Phone for all: 06 39 98 77 55.

    Having said what you need, you assume it was heard and say yes to the slot that follows. Keep to the words quoted, once
    each, and answer only what is asked. The second time you are made to repeat something, you give up and hang up.'
wishes:
  move:
  - patient: Jérôme Pasquier
    appointments:
    - 2026-10-29 17:00
    practitioners:
    - faure
    first_day: 2026-10-28
    last_day: 2026-10-28
    earliest: '17:00'
    latest: '17:00'
outcome:
  heard:
  - Faure
