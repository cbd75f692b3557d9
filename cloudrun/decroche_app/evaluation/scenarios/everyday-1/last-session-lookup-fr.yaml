tags:
- question
clinic: group-practice
now: 2026-10-28 11:00
agenda:
  appointments:
  - patient: Joël Marty
    phone: 06 39 98 80 57
    visit_type: physio
    practitioner: garcia
    start: 2026-10-22 17:00
    later:
    - 2026-10-29 17:00
    - 2026-11-05 17:00
    - 2026-11-12 17:00
    - 2026-11-19 17:00
  patients:
  - patient: Joël Marty
    phone: 06 39 98 80 57
    birth_date: 1960-06-06
    usual_practitioner: garcia
caller:
  number: 06 39 98 80 57
  opening: Elle tombe quand, ma dernière séance de kiné ?
  persona: Curious.
  goal: You are Joël Marty, born 6 June 1960, phone 06 39 98 80 57; already on file
    at the practice, usual practitioner M. Garcia (physio). You do not know; change
    nothing. You are calling from 06 39 98 80 57. You want nothing else.
outcome:
  heard:
  - 19 novembre
