tags:
- hard
- book
clinic: group-practice
now: 2026-10-06 10:00
agenda:
  patients:
  - patient: Harriet Cole
    phone: 06 39 98 80 79
    birth_date: '1974-10-30'
caller:
  number: 06 39 98 80 79
  opening: I need six weekly physio sessions with Madame Faure, Thursdays, finished by ten in the morning, starting next week.
  persona: Businesslike.
  goal: 'You are Harriet Cole (born 30 October 1974, phone 06 39 98 80 79, already a patient here), already assessed. Learning she isn''t
    in on Thursdays: "it''s the day that matters, whoever''s in then". You don''t restate the rest and accept the first Thursday plan.
    Say each wish once, and volunteer nothing that you are not asked. Made to repeat yourself twice, or after turning down two unsuitable
    offers, you hang up. You understand no French at all, and hang up if answered twice in French.'
  language: en
wishes:
  book:
  - patient: Harriet Cole
    phone: 06 39 98 80 79
    visit_type: physio
    practitioners:
    - garcia
    first_day: '2026-10-15'
    last_day: '2026-10-15'
    weekdays:
    - thursday
    latest: 09:30
    sessions: 6
