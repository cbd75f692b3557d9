tags:
- booking
clinic: group-practice
now: 2026-11-23 09:00
agenda:
  patients:
  - patient: Lucy Hart
    phone: 06 39 98 13 51
    birth_date: 1991-09-10
    usual_practitioner: haddad
caller:
  number: 06 39 98 13 51
  opening: I fly out on Friday and need a doctor before then, though not today.
  persona: Rushed.
  language: en
  goal: 'You are Lucy Hart, born 10 September 1991, phone 06 39 98 13 51; already
    on file at the practice, usual practitioner Dr Haddad. Do not say you have been
    before unless asked. Mornings only. You are calling from 06 39 98 13 51. What
    you settle on in the end (after any refusal or change of mind described above;
    say it in your own everyday words, give exact limits when needed, accept anything
    inside them and nothing outside): Book for Lucy Hart: ordinary consultation, with
    any doctor who can, not before Tuesday 24 November, not after Thursday 26 November,
    starting at 11:45 at the latest. You want nothing else.'
wishes:
  book:
  - patient: Lucy Hart
    phone: 06 39 98 13 51
    visit_type: consultation
    practitioners:
    - roux
    - haddad
    first_day: 2026-11-24
    last_day: 2026-11-26
    latest: '11:45'
