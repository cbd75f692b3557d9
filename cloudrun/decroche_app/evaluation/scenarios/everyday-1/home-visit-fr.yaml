tags:
- message
clinic: group-practice
now: 2026-11-23 08:45
agenda:
  patients:
  - patient: Raymonde Leclerc
    phone: 06 39 98 45 71
    birth_date: 1933-04-12
    usual_practitioner: marchand
caller:
  number: 06 39 98 45 71
  opening: Le docteur pourrait passer voir ma mère à la maison cette semaine ?
  persona: Caring son.
  goal: 'Patient: Raymonde Leclerc, born 12 April 1933, phone 06 39 98 45 71; already
    on file at the practice, usual practitioner Dr Marchand. Routine check, she no
    longer goes out; nothing acute. 8 rue des Lilas. Leave the request, no booking.
    You are calling from 06 39 98 45 71. You want nothing else.'
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    - home_visit
    mentions:
    - Leclerc
