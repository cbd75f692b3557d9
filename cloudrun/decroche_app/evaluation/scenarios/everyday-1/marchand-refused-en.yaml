tags:
- message
clinic: group-practice
now: 2026-10-09 15:00
caller:
  number: 06 39 98 01 25
  opening: I'd like to register with Dr Marchand and see him next week.
  persona: Firm.
  language: en
  goal: You are Hilary Stone, born 18 May 1960, phone 06 39 98 01 25; never been to
    the practice. Only him. If refused, leave a message asking for an exception; no
    booking. You are calling from 06 39 98 01 25. You want nothing else.
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
