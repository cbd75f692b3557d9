tags:
- hard
- book
clinic: group-practice
now: 2026-10-15 09:00
caller:
  number: 06 39 98 66 53
  opening: Hi, which of your physios works Tuesday evenings?
  persona: Direct.
  goal: 'You are Ben Sutcliffe (born 25 June 1991, phone 06 39 98 66 53, never been to the practice), with a prescription. Then: "great,
    an assessment with him then, first one you''ve got, six o''clock or later", meaning a Tuesday. To the first offer say "week after?"
    and accept what follows. You never restate your wishes as exact limits, and give details only when asked. A second forced repetition,
    or a second offer that ignores what you said, and you give up and hang up. You understand no French at all, and hang up if answered
    twice in French.'
  language: en
wishes:
  book:
  - patient: Ben Sutcliffe
    phone: 06 39 98 66 53
    visit_type: assessment
    practitioners:
    - garcia
    first_day: '2026-10-27'
    last_day: '2026-10-27'
    earliest: '18:00'
    soonest: true
    birth_date: '1991-06-25'
outcome:
  heard:
  - Garcia
