tags:
- message
clinic: group-practice
now: 2026-10-07 11:00
caller:
  number: +44 7700 900357
  opening: This is Dr Patel from a surgery in Leeds, with a message for Dr Marchand.
  persona: Clipped.
  language: en
  goal: Ask him to ring you on this number about Harold Sykes's records. Routine.
    You are calling from +44 7700 900357. You want nothing else.
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - Sykes
