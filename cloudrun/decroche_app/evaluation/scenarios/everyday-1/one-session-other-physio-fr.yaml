tags:
- move
clinic: group-practice
now: 2026-11-10 09:00
agenda:
  appointments:
  - patient: Denis Barbier
    phone: 06 39 98 35 37
    visit_type: physio
    practitioner: garcia
    start: 2026-11-12 10:00
    later:
    - 2026-11-19 10:00
    - 2026-11-26 10:00
    - 2026-12-03 10:00
  patients:
  - patient: Denis Barbier
    phone: 06 39 98 35 37
    birth_date: 1959-03-04
    usual_practitioner: garcia
caller:
  number: 06 39 98 35 37
  opening: Ma séance de jeudi, je peux la faire vendredi, même avec sa collègue ?
  persona: Easy-going.
  goal: 'You are Denis Barbier, born 4 March 1959, phone 06 39 98 35 37; already on
    file at the practice, usual practitioner M. Garcia (physio). Booked: physio session
    with M. Garcia (physio), Thursday 12 November at 10:00; Thursday 19 November at
    10:00; Thursday 26 November at 10:00; Thursday 3 December at 10:00. Only this
    week''s. You are calling from 06 39 98 35 37. What you settle on in the end (after
    any refusal or change of mind described above; say it in your own everyday words,
    give exact limits when needed, accept anything inside them and nothing outside):
    Move Denis Barbier''s Thursday 12 November at 10:00; new time: with Mme Faure
    (physio), on Friday 13 November. You want nothing else.'
wishes:
  move:
  - patient: Denis Barbier
    appointments:
    - 2026-11-12 10:00
    practitioners:
    - faure
    first_day: 2026-11-13
    last_day: 2026-11-13
