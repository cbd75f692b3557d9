tags:
- booking
- move
clinic: group-practice
now: 2026-11-17 15:00
agenda:
  patients:
  - patient: Martin Yates
    phone: 06 39 98 82 86
    birth_date: 1963-09-01
    usual_practitioner: haddad
  - patient: Carol Yates
    phone: 06 39 98 82 86
    birth_date: 1965-03-12
    usual_practitioner: haddad
  appointments:
  - patient: Carol Yates
    phone: 06 39 98 82 86
    visit_type: consultation
    practitioner: haddad
    start: 2026-11-20 08:30
caller:
  number: 06 39 98 82 86
  opening: I'm ringing to move my wife's appointment, and I need one myself.
  persona: Affable.
  language: en
  goal: 'You are Martin Yates, born 1 September 1963, phone 06 39 98 82 86; already
    on file at the practice, usual practitioner Dr Haddad. Patient: Carol Yates, born
    12 March 1965, phone 06 39 98 82 86; already on file at the practice, usual practitioner
    Dr Haddad. Booked: ordinary consultation with Dr Haddad, Friday 20 November at
    08:30. Both next Monday afternoon, need not be adjacent. You are calling from
    06 39 98 82 86. What you settle on in the end (after any refusal or change of
    mind described above; say it in your own everyday words, give exact limits when
    needed, accept anything inside them and nothing outside): Move Carol Yates''s
    Friday 20 November at 08:30; new time: with Dr Haddad, on Monday 23 November,
    starting at 14:00 or later. Book for Martin Yates: ordinary consultation, with
    Dr Haddad, on Monday 23 November, starting at 14:00 or later. You want nothing
    else.'
wishes:
  move:
  - patient: Carol Yates
    appointments:
    - 2026-11-20 08:30
    practitioners:
    - haddad
    first_day: 2026-11-23
    last_day: 2026-11-23
    earliest: '14:00'
  book:
  - patient: Martin Yates
    phone: 06 39 98 82 86
    visit_type: consultation
    practitioners:
    - haddad
    first_day: 2026-11-23
    last_day: 2026-11-23
    earliest: '14:00'
