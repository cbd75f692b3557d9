tags:
- move
clinic: group-practice
now: 2026-11-03 10:00
agenda:
  appointments:
  - patient: Graham Pike
    phone: 06 39 98 09 30
    visit_type: consultation
    practitioner: haddad
    start: 2026-11-05 10:00
  patients:
  - patient: Graham Pike
    phone: 06 39 98 09 30
    birth_date: 1952-01-07
    usual_practitioner: haddad
caller:
  number: 06 39 98 09 30
  opening: I need to push Thursday's appointment back a fortnight.
  persona: Dry.
  language: en
  goal: 'You are Graham Pike, born 7 January 1952, phone 06 39 98 09 30; already on
    file at the practice, usual practitioner Dr Haddad. Booked: ordinary consultation
    with Dr Haddad, Thursday 5 November at 10:00. Still a morning. You are calling
    from 06 39 98 09 30. What you settle on in the end (after any refusal or change
    of mind described above; say it in your own everyday words, give exact limits
    when needed, accept anything inside them and nothing outside): Move Graham Pike''s
    Thursday 5 November at 10:00; new time: with Dr Haddad, on Thursday 19 November,
    starting at 11:45 at the latest. You want nothing else.'
wishes:
  move:
  - patient: Graham Pike
    appointments:
    - 2026-11-05 10:00
    practitioners:
    - haddad
    first_day: 2026-11-19
    last_day: 2026-11-19
    latest: '11:45'
