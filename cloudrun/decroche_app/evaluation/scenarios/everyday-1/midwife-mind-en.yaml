tags:
- booking
- question
clinic: group-practice
now: 2026-11-16 11:00
caller:
  number: 06 39 98 33 82
  opening: I'm five months pregnant and I'd like the midwife on Tuesday next week.
  persona: Bubbly.
  language: en
  goal: 'You are Megan Holt, born 8 August 1993, phone 06 39 98 33 82; never been
    to the practice. At the first offer switch to that week''s Friday. Ask how long
    it takes. You are calling from 06 39 98 33 82. What you settle on in the end (after
    any refusal or change of mind described above; say it in your own everyday words,
    give exact limits when needed, accept anything inside them and nothing outside):
    Book for Megan Holt: pregnancy follow-up, with Mme Lemoine (midwife), on Friday
    27 November. You want nothing else.'
wishes:
  book:
  - patient: Megan Holt
    phone: 06 39 98 33 82
    visit_type: pregnancy
    practitioners:
    - lemoine
    first_day: 2026-11-27
    last_day: 2026-11-27
    birth_date: 1993-08-08
outcome:
  heard:
  - 45 minutes
