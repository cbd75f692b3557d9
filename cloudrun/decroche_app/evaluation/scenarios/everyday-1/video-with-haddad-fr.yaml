tags:
- booking
clinic: group-practice
now: 2026-11-10 11:00
agenda:
  patients:
  - patient: Leïla Amrani
    phone: 06 39 98 98 96
    birth_date: 1992-08-20
    usual_practitioner: haddad
caller:
  number: 06 39 98 98 96
  opening: Je voudrais une téléconsultation avec le docteur Haddad vendredi.
  persona: Adaptable.
  goal: 'You are Leïla Amrani, born 20 August 1992, phone 06 39 98 98 96; already
    on file at the practice, usual practitioner Dr Haddad. If Dr Haddad does no video,
    go in person that Friday. You are calling from 06 39 98 98 96. What you settle
    on in the end (after any refusal or change of mind described above; say it in
    your own everyday words, give exact limits when needed, accept anything inside
    them and nothing outside): Book for Leïla Amrani: ordinary consultation, with
    Dr Haddad, on Friday 13 November. You want nothing else.'
wishes:
  book:
  - patient: Leïla Amrani
    phone: 06 39 98 98 96
    visit_type: consultation
    practitioners:
    - haddad
    first_day: 2026-11-13
    last_day: 2026-11-13
