tags:
- question
clinic: group-practice
now: 2026-10-27 09:00
agenda:
  appointments:
  - patient: Rosemary Finch
    phone: 06 39 98 39 95
    visit_type: consultation
    practitioner: marchand
    start: 2026-11-05 14:45
  patients:
  - patient: Rosemary Finch
    phone: 06 39 98 39 95
    birth_date: 1945-11-23
    usual_practitioner: marchand
caller:
  number: 06 39 98 39 95
  opening: I've an appointment coming up and I can't read my own writing.
  persona: Genteel.
  language: en
  goal: You are Rosemary Finch, born 23 November 1945, phone 06 39 98 39 95; already
    on file at the practice, usual practitioner Dr Marchand. Find out when; ask about
    parking. You are calling from 06 39 98 39 95. You want nothing else.
outcome:
  heard:
  - 5 November|November 5|5th|fifth
  - behind|free
