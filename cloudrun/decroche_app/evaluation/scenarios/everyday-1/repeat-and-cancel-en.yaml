tags:
- cancel
- message
clinic: group-practice
now: 2026-10-19 10:00
agenda:
  appointments:
  - patient: Janet Moss
    phone: 06 39 98 64 47
    visit_type: consultation
    practitioner: roux
    start: 2026-10-21 11:00
  patients:
  - patient: Janet Moss
    phone: 06 39 98 64 47
    birth_date: 1958-12-05
    usual_practitioner: roux
caller:
  number: 06 39 98 64 47
  opening: I'd like to cancel Wednesday and just ask for a repeat prescription.
  persona: No-nonsense.
  language: en
  goal: 'You are Janet Moss, born 5 December 1958, phone 06 39 98 64 47; already on
    file at the practice, usual practitioner Dr Roux. Booked: ordinary consultation
    with Dr Roux, Wednesday 21 October at 11:00. Leave a message to renew Ventoline.
    You are calling from 06 39 98 64 47. What you settle on in the end (after any
    refusal or change of mind described above; say it in your own everyday words,
    give exact limits when needed, accept anything inside them and nothing outside):
    Cancel Janet Moss''s Wednesday 21 October at 11:00. You want nothing else.'
outcome:
  cancelled:
  - patient: Janet Moss
    appointment: 2026-10-21 11:00
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - Ventoline
