tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-11-03 10:00
agenda:
  patients:
  - patient: Martine Lefort
    phone: 06 39 98 53 41
    birth_date: 1957-12-08
  appointments:
  - patient: Martine Lefort
    phone: 06 39 98 53 41
    visit_type: physio
    practitioner: garcia
    start: 2026-11-05 14:30
    later:
    - 2026-11-12 14:30
caller:
  number: 06 39 98 53 41
  opening: Bonjour, il faudrait rajouter trois séances de kiné à la suite des miennes, même jour même heure.
  persona: Easy-going.
  goal: 'Weekly, with the same physio, after the last one already booked; you have no dates to hand, only that it is Thursdays.
    Ask when the very last will be.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Martine Lefort, born 8 December
    1957, already a patient. Phone for all: 06 39 98 53 41.

    You trust the receptionist: you take the first slot offered without checking it against what you said. You give each wish
    a single time, in those everyday words, and other facts only when asked; you hang up if you have to repeat yourself twice.'
wishes:
  book:
  - patient: Martine Lefort
    phone: 06 39 98 53 41
    visit_type: physio
    practitioners:
    - garcia
    sessions: 3
    first_day: 2026-11-19
    last_day: 2026-11-19
    weekdays:
    - thursday
    earliest: '14:30'
    latest: '14:30'
outcome:
  heard:
  - 3 décembre
