tags:
- hard
- book
clinic: group-practice
now: 2026-10-19 10:00
agenda:
  patients:
  - patient: Tom Radcliffe
    phone: 06 39 98 45 14
    birth_date: '1985-09-08'
  appointments:
  - patient: Tom Radcliffe
    phone: 06 39 98 45 14
    visit_type: physio
    practitioner: faure
    start: 2026-10-07 15:00
caller:
  number: 06 39 98 45 14
  opening: Hi, can I book the same as last time, same person? Just the one, earliest you've got from next week.
  persona: Laid-back.
  goal: You are Tom Radcliffe (born 8 September 1985, phone 06 39 98 45 14, already a patient here). If pressed, it was "a physio session,
    with the woman". At the first offer add "oh, I can't do mornings". Take the next as it comes. You never restate your wishes as exact
    limits, and give details only when asked. A second forced repetition, or a second offer that ignores what you said, and you give
    up and hang up. You understand no French at all, and hang up if answered twice in French.
  language: en
wishes:
  book:
  - patient: Tom Radcliffe
    phone: 06 39 98 45 14
    visit_type: physio
    practitioners:
    - faure
    first_day: '2026-10-26'
    earliest: '13:00'
    soonest: true
