tags:
- booking
clinic: group-practice
now: 2026-10-09 10:00
agenda:
  patients:
  - patient: Nora Chevalier
    phone: 06 39 98 25 40
    birth_date: 1984-09-18
    usual_practitioner: marchand
caller:
  number: 06 39 98 25 40
  opening: Le docteur Marchand, jeudi prochain à dix-neuf heures.
  persona: Decisive.
  goal: 'You are Nora Chevalier, born 18 September 1984, phone 06 39 98 25 40; already
    on file at the practice, usual practitioner Dr Marchand. If he cannot, the hour
    matters more than the doctor. You are calling from 06 39 98 25 40. What you settle
    on in the end (after any refusal or change of mind described above; say it in
    your own everyday words, give exact limits when needed, accept anything inside
    them and nothing outside): Book for Nora Chevalier: ordinary consultation, with
    any doctor who can, on Thursday 15 October, starting at 19:00 or later. You want
    nothing else.'
wishes:
  book:
  - patient: Nora Chevalier
    phone: 06 39 98 25 40
    visit_type: consultation
    practitioners:
    - marchand
    - roux
    - haddad
    first_day: 2026-10-15
    last_day: 2026-10-15
    earliest: '19:00'
