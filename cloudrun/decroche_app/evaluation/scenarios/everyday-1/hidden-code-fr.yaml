tags:
- move
clinic: group-practice
now: 2026-11-12 14:00
agenda:
  appointments:
  - patient: Myriam Sultan
    phone: 06 39 98 96 67
    visit_type: consultation
    practitioner: haddad
    start: 2026-11-16 14:00
  patients:
  - patient: Myriam Sultan
    phone: 06 39 98 96 67
    birth_date: 1983-01-22
    usual_practitioner: haddad
caller:
  number: 06 39 98 96 67
  opening: J'aimerais décaler mon rendez-vous de lundi au samedi qui suit.
  persona: Discreet.
  hides_number: true
  goal: 'You are Myriam Sultan, born 22 January 1983, phone 06 39 98 96 67; already
    on file at the practice, usual practitioner Dr Haddad. Booked: ordinary consultation
    with Dr Haddad, Monday 16 November at 14:00. Read the texted code if asked. You
    are calling from 06 39 98 96 67. What you settle on in the end (after any refusal
    or change of mind described above; say it in your own everyday words, give exact
    limits when needed, accept anything inside them and nothing outside): Move Myriam
    Sultan''s Monday 16 November at 14:00; new time: with Dr Haddad, on Saturday 21
    November. You want nothing else.'
wishes:
  move:
  - patient: Myriam Sultan
    appointments:
    - 2026-11-16 14:00
    practitioners:
    - haddad
    first_day: 2026-11-21
    last_day: 2026-11-21
