tags:
- message
clinic: group-practice
now: 2026-11-18 15:00
caller:
  number: 01 99 00 27 32
  opening: Laboratoire Biolys, un message pour le docteur Haddad.
  persona: Quick.
  goal: The sample of Victor Nguyen was unusable and must be redrawn; no urgency.
    Leave that message. You are calling from 01 99 00 27 32. You want nothing else.
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - Nguyen
