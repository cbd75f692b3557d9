tags:
- message
- question
clinic: group-practice
now: 2026-11-05 15:00
agenda:
  appointments:
  - patient: Daniel Hamon
    phone: 06 39 98 17 35
    visit_type: consultation
    practitioner: roux
    start: 2026-11-17 14:30
  patients:
  - patient: Daniel Hamon
    phone: 06 39 98 17 35
    birth_date: 1950-09-08
    usual_practitioner: roux
caller:
  number: 06 39 98 17 35
  opening: Vous avez reçu ma prise de sang ?
  persona: Anxious.
  goal: You are Daniel Hamon, born 8 September 1950, phone 06 39 98 17 35; already
    on file at the practice, usual practitioner Dr Roux. Leave a message for Dr Roux
    to ring about results, then ask when your next appointment is (you forgot). You
    are calling from 06 39 98 17 35. You want nothing else.
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
  heard:
  - 17 novembre
