tags:
- booking
clinic: group-practice
now: 2026-10-30 10:00
agenda:
  patients:
  - patient: Sandra Petitjean
    phone: 06 39 98 11 22
    birth_date: 1983-01-15
    usual_practitioner: haddad
  - patient: Enzo Petitjean
    phone: 06 39 98 11 22
    birth_date: 2012-09-03
    usual_practitioner: haddad
caller:
  number: 06 39 98 11 22
  opening: Il me faut trois consultations samedi 7, pour moi et mes deux enfants.
  persona: Energetic.
  goal: 'You are Sandra Petitjean, born 15 January 1983, phone 06 39 98 11 22; already
    on file at the practice, usual practitioner Dr Haddad. Patient: Enzo Petitjean,
    born 3 September 2012, phone 06 39 98 11 22; already on file at the practice,
    usual practitioner Dr Haddad. Patient: Lou Petitjean, born 20 April 2015, phone
    06 39 98 11 22; never been to the practice. Ordinary consultations for sports
    certificates; need not be consecutive. You are calling from 06 39 98 11 22. What
    you settle on in the end (after any refusal or change of mind described above;
    say it in your own everyday words, give exact limits when needed, accept anything
    inside them and nothing outside): Book for Sandra Petitjean: ordinary consultation,
    with Dr Haddad, on Saturday 7 November. Book for Enzo Petitjean: ordinary consultation,
    with Dr Haddad, on Saturday 7 November. Book for Lou Petitjean: ordinary consultation,
    with Dr Haddad, on Saturday 7 November. You want nothing else.'
wishes:
  book:
  - patient: Sandra Petitjean
    phone: 06 39 98 11 22
    visit_type: consultation
    practitioners:
    - haddad
    first_day: 2026-11-07
    last_day: 2026-11-07
  - patient: Enzo Petitjean
    phone: 06 39 98 11 22
    visit_type: consultation
    practitioners:
    - haddad
    first_day: 2026-11-07
    last_day: 2026-11-07
  - patient: Lou Petitjean
    phone: 06 39 98 11 22
    visit_type: consultation
    practitioners:
    - haddad
    first_day: 2026-11-07
    last_day: 2026-11-07
    birth_date: 2015-04-20
