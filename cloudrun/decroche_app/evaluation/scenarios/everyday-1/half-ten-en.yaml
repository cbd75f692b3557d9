tags:
- booking
clinic: group-practice
now: 2026-10-20 14:00
agenda:
  patients:
  - patient: Fiona Gallagher
    phone: 06 39 98 03 17
    birth_date: 1975-09-22
    usual_practitioner: roux
caller:
  number: 06 39 98 03 17
  opening: Could I see Dr Roux at half ten on Friday?
  persona: Chatty Scot.
  language: en
  goal: 'You are Fiona Gallagher, born 22 September 1975, phone 06 39 98 03 17; already
    on file at the practice, usual practitioner Dr Roux. You mean 10:30. You are calling
    from 06 39 98 03 17. What you settle on in the end (after any refusal or change
    of mind described above; say it in your own everyday words, give exact limits
    when needed, accept anything inside them and nothing outside): Book for Fiona
    Gallagher: ordinary consultation, with Dr Roux, on Friday 23 October at 10:30.
    You want nothing else.'
wishes:
  book:
  - patient: Fiona Gallagher
    phone: 06 39 98 03 17
    visit_type: consultation
    practitioners:
    - roux
    first_day: 2026-10-23
    last_day: 2026-10-23
    earliest: '10:30'
    latest: '10:30'
