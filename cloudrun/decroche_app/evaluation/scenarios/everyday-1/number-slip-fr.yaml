tags:
- booking
clinic: group-practice
now: 2026-11-03 17:30
caller:
  number: 06 39 98 86 33
  opening: Salut, il me faudrait un médecin jeudi, tôt.
  persona: Fast talker.
  hides_number: true
  goal: 'You are Bastien Roche, born 21 March 1999, phone 06 39 98 86 33; never been
    to the practice. When giving your number first say 06 39 98 13 44, then correct
    at once to 06 39 98 86 33. You are calling from 06 39 98 86 33. What you settle
    on in the end (after any refusal or change of mind described above; say it in
    your own everyday words, give exact limits when needed, accept anything inside
    them and nothing outside): Book for Bastien Roche: ordinary consultation, with
    any doctor who can, on Thursday 5 November, starting at 08:45 at the latest. You
    want nothing else.'
wishes:
  book:
  - patient: Bastien Roche
    phone: 06 39 98 86 33
    visit_type: consultation
    practitioners:
    - roux
    - haddad
    first_day: 2026-11-05
    last_day: 2026-11-05
    latest: 08:45
    birth_date: 1999-03-21
