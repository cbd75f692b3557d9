tags:
- move
clinic: group-practice
now: 2026-10-07 09:00
agenda:
  appointments:
  - patient: Léo Carré
    phone: 06 39 98 07 01
    visit_type: child
    practitioner: haddad
    start: 2026-10-10 09:00
  - patient: Léa Carré
    phone: 06 39 98 07 01
    visit_type: child
    practitioner: haddad
    start: 2026-10-10 09:30
  patients:
  - patient: Léo Carré
    phone: 06 39 98 07 01
    birth_date: 2022-05-05
    usual_practitioner: haddad
  - patient: Léa Carré
    phone: 06 39 98 07 01
    birth_date: 2022-05-05
    usual_practitioner: haddad
caller:
  number: 06 39 98 07 01
  opening: Pour mes jumeaux samedi, il faut déplacer seulement celui de la petite.
  persona: Clear father.
  goal: 'Patient: Léo Carré, born 5 May 2022, phone 06 39 98 07 01; already on file
    at the practice, usual practitioner Dr Haddad. Booked: child''s check-up with
    Dr Haddad, Saturday 10 October at 09:00. Patient: Léa Carré, born 5 May 2022,
    phone 06 39 98 07 01; already on file at the practice, usual practitioner Dr Haddad.
    Booked: child''s check-up with Dr Haddad, Saturday 10 October at 09:30. Léo''s
    stays. You are calling from 06 39 98 07 01. What you settle on in the end (after
    any refusal or change of mind described above; say it in your own everyday words,
    give exact limits when needed, accept anything inside them and nothing outside):
    Move Léa Carré''s Saturday 10 October at 09:30; new time: with Dr Haddad, on Saturday
    17 October. You want nothing else.'
wishes:
  move:
  - patient: Léa Carré
    appointments:
    - 2026-10-10 09:30
    practitioners:
    - haddad
    first_day: 2026-10-17
    last_day: 2026-10-17
