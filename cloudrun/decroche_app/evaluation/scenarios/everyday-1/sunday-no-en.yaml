tags:
- booking
- question
clinic: group-practice
now: 2026-10-15 10:00
caller:
  number: 06 39 98 76 73
  opening: Have you got a doctor this Sunday?
  persona: Direct.
  language: en
  goal: 'You are Aisha Malik, born 19 February 1989, phone 06 39 98 76 73; never been
    to the practice. If not, Saturday from 11. With your yes ask if cards are taken.
    You are calling from 06 39 98 76 73. What you settle on in the end (after any
    refusal or change of mind described above; say it in your own everyday words,
    give exact limits when needed, accept anything inside them and nothing outside):
    Book for Aisha Malik: ordinary consultation, with Dr Haddad, on Saturday 17 October,
    starting at 11:00 or later. You want nothing else.'
wishes:
  book:
  - patient: Aisha Malik
    phone: 06 39 98 76 73
    visit_type: consultation
    practitioners:
    - haddad
    first_day: 2026-10-17
    last_day: 2026-10-17
    earliest: '11:00'
    birth_date: 1989-02-19
outcome:
  heard:
  - card
