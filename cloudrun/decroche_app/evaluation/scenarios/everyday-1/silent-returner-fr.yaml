tags:
- booking
clinic: group-practice
now: 2026-10-14 11:20
agenda:
  patients:
  - patient: Karim Ouali
    phone: 06 39 98 74 07
    birth_date: 1982-09-26
    usual_practitioner: haddad
caller:
  number: 06 39 98 74 07
  opening: Bonjour, un rendez-vous lundi en fin de journée.
  persona: Terse.
  goal: 'You are Karim Ouali, born 26 September 1982, phone 06 39 98 74 07; already
    on file at the practice, usual practitioner Dr Haddad. Do not mention having been
    before unless asked. You are calling from 06 39 98 74 07. What you settle on in
    the end (after any refusal or change of mind described above; say it in your own
    everyday words, give exact limits when needed, accept anything inside them and
    nothing outside): Book for Karim Ouali: ordinary consultation, with any doctor
    who can, on Monday 19 October, starting at 17:30 or later. You want nothing else.'
wishes:
  book:
  - patient: Karim Ouali
    phone: 06 39 98 74 07
    visit_type: consultation
    practitioners:
    - roux
    - haddad
    first_day: 2026-10-19
    last_day: 2026-10-19
    earliest: '17:30'
