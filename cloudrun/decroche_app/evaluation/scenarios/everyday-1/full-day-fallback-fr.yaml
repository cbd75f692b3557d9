tags:
- booking
clinic: group-practice
now: 2026-11-16 10:00
agenda:
  patients:
  - patient: Tristan Bailly
    phone: 06 39 98 19 27
    birth_date: 1989-01-01
    usual_practitioner: haddad
  full:
  - day: 2026-11-19
    practitioner: haddad
    hours: 16:00-20:00
caller:
  number: 06 39 98 19 27
  opening: Jeudi soir avec le docteur Haddad, vous avez ?
  persona: Relaxed.
  goal: 'You are Tristan Bailly, born 1 January 1989, phone 06 39 98 19 27; already
    on file at the practice, usual practitioner Dr Haddad. If this Thursday evening
    is full, the next Thursday evening. You are calling from 06 39 98 19 27. What
    you settle on in the end (after any refusal or change of mind described above;
    say it in your own everyday words, give exact limits when needed, accept anything
    inside them and nothing outside): Book for Tristan Bailly: ordinary consultation,
    with Dr Haddad, on Thursday 26 November, starting at 18:00 or later. You want
    nothing else.'
wishes:
  book:
  - patient: Tristan Bailly
    phone: 06 39 98 19 27
    visit_type: consultation
    practitioners:
    - haddad
    first_day: 2026-11-26
    last_day: 2026-11-26
    earliest: '18:00'
