tags:
- hard
- book
clinic: group-practice
now: 2026-11-02 10:00
agenda:
  patients:
  - patient: Yann Le Goff
    phone: 06 39 98 12 92
    birth_date: '1981-10-12'
caller:
  number: 06 39 98 12 92
  opening: Bonjour, six séances de kiné avec monsieur Garcia, tous les mercredis, pas avant 17 h 30, à partir de la semaine du 16.
  persona: Blunt.
  goal: 'You are Yann Le Goff (born 12 October 1981, phone 06 39 98 12 92, already a patient here), assessment already done. On learning
    that Garcia is not there on Wednesdays: « je reste avec lui, alors le mardi ». You do not repeat the hour or the starting week,
    and accept the next proposal with him on trust. You never restate your wishes as exact limits, and give details only when asked.
    A second forced repetition, or a second offer that ignores what you said, and you give up and hang up.'
wishes:
  book:
  - patient: Yann Le Goff
    phone: 06 39 98 12 92
    visit_type: physio
    practitioners:
    - garcia
    first_day: '2026-11-17'
    last_day: '2026-11-17'
    weekdays:
    - tuesday
    earliest: '17:30'
    sessions: 6
