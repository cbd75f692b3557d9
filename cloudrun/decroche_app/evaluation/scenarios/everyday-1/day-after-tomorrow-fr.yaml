tags:
- booking
- question
clinic: group-practice
now: 2026-10-13 15:00
caller:
  number: 06 39 98 25 03
  opening: Vous auriez un médecin après-demain, après le boulot ?
  persona: Casual.
  goal: 'You are Yanis Belkacem, born 30 July 1995, phone 06 39 98 25 03; never been
    to the practice. You can be there from 18:15. With your yes, ask the price. You
    are calling from 06 39 98 25 03. What you settle on in the end (after any refusal
    or change of mind described above; say it in your own everyday words, give exact
    limits when needed, accept anything inside them and nothing outside): Book for
    Yanis Belkacem: ordinary consultation, with any doctor who can, on Thursday 15
    October, starting at 18:15 or later. You want nothing else.'
wishes:
  book:
  - patient: Yanis Belkacem
    phone: 06 39 98 25 03
    visit_type: consultation
    practitioners:
    - roux
    - haddad
    first_day: 2026-10-15
    last_day: 2026-10-15
    earliest: '18:15'
    birth_date: 1995-07-30
outcome:
  heard:
  - 30 euros
