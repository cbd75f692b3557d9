tags:
- booking
clinic: group-practice
now: 2026-10-19 09:40
caller:
  number: 06 39 98 80 20
  opening: Bonjour, je cherche une sage-femme pour un frottis.
  persona: Precise.
  goal: 'You are Agata Wrzesniak, born 13 July 1988, phone 06 39 98 80 20; never been
    to the practice. Spell your surname W-R-Z-E-S-N-I-A-K. Lunch break on a Friday.
    You are calling from 06 39 98 80 20. What you settle on in the end (after any
    refusal or change of mind described above; say it in your own everyday words,
    give exact limits when needed, accept anything inside them and nothing outside):
    Book for Agata Wrzesniak: gynaecology follow-up, with Mme Lemoine (midwife), not
    before Friday 23 October, not after Friday 6 November, only on a Friday, starting
    at 12:00 or later, starting at 13:30 at the latest. You want nothing else.'
wishes:
  book:
  - patient: Agata Wrzesniak
    phone: 06 39 98 80 20
    visit_type: gynaecology
    practitioners:
    - lemoine
    first_day: 2026-10-23
    last_day: 2026-11-06
    weekdays:
    - friday
    earliest: '12:00'
    latest: '13:30'
    birth_date: 1988-07-13
