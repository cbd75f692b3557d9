tags:
- hard
- book
clinic: group-practice
now: 2026-11-02 15:00
agenda:
  patients:
  - patient: Fiona McAllister
    phone: 06 39 98 71 71
    birth_date: '1971-11-23'
caller:
  number: 06 39 98 71 71
  opening: I'd like four physio sessions with Mr Garcia, every other Thursday, starting next week.
  persona: Scottish, dry.
  goal: 'You are Fiona McAllister (born 23 November 1971, phone 06 39 98 71 71, already a patient here), already assessed. At the first
    mention of time: "I can''t get there till six." You then accept unchecked and ask what to bring. You never restate your wishes as
    exact limits, and give details only when asked. A second forced repetition, or a second offer that ignores what you said, and you
    give up and hang up. You understand no French at all, and hang up if answered twice in French.'
  language: en
wishes:
  book:
  - patient: Fiona McAllister
    phone: 06 39 98 71 71
    visit_type: physio
    practitioners:
    - garcia
    first_day: '2026-11-12'
    last_day: '2026-11-12'
    weekdays:
    - thursday
    earliest: '18:00'
    sessions: 4
    every_weeks: 2
outcome:
  heard:
  - towel
