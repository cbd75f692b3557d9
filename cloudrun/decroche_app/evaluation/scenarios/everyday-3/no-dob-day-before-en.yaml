tags:
- hard
- move
clinic: group-practice
now: 2026-10-08 11:00
agenda:
  patients:
  - patient: Dorothy Ainsworth
    phone: 06 39 98 24 62
    usual_practitioner: roux
  appointments:
  - patient: Dorothy Ainsworth
    phone: 06 39 98 24 62
    visit_type: consultation
    practitioner: roux
    start: 2026-10-21 10:00
caller:
  number: 06 39 98 24 62
  opening: Hello dear, I need to bring my appointment forward a day, and please tell the doctor I'm nearly out of Eliquis.
  persona: Elderly, sweet.
  goal: You are Dorothy Ainsworth (born 30 May 1943, phone 06 39 98 24 62, already a patient of Dr Roux). If asked, it is on "Wednesday
    the 21st, at ten". Same doctor, any hour. You have a fortnight of tablets left and take it that the message was noted. You never
    restate your wishes as exact limits, and give details only when asked. A second forced repetition, or a second offer that ignores
    what you said, and you give up and hang up. You understand no French at all, and hang up if answered twice in French.
  language: en
wishes:
  move:
  - patient: Dorothy Ainsworth
    appointments:
    - 2026-10-21 10:00
    practitioners:
    - roux
    first_day: '2026-10-20'
    last_day: '2026-10-20'
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - Eliquis
