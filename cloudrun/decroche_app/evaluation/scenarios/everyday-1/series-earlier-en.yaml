tags:
- move
clinic: group-practice
now: 2026-10-29 10:00
agenda:
  appointments:
  - patient: Duncan Reid
    phone: 06 39 98 07 38
    visit_type: physio
    practitioner: garcia
    start: 2026-11-03 18:30
    later:
    - 2026-11-10 18:30
    - 2026-11-17 18:30
  patients:
  - patient: Duncan Reid
    phone: 06 39 98 07 38
    birth_date: 1971-06-26
    usual_practitioner: garcia
caller:
  number: 06 39 98 07 38
  opening: Now it's dark so early, can my Tuesday sessions all be earlier in the afternoon?
  persona: Mild.
  language: en
  goal: 'You are Duncan Reid, born 26 June 1971, phone 06 39 98 07 38; already on
    file at the practice, usual practitioner M. Garcia (physio). Booked: physio session
    with M. Garcia (physio), Tuesday 3 November at 18:30; Tuesday 10 November at 18:30;
    Tuesday 17 November at 18:30. Same days. You are calling from 06 39 98 07 38.
    What you settle on in the end (after any refusal or change of mind described above;
    say it in your own everyday words, give exact limits when needed, accept anything
    inside them and nothing outside): Move Duncan Reid''s Tuesday 3 November at 18:30
    and Tuesday 10 November at 18:30 and Tuesday 17 November at 18:30; new time: with
    M. Garcia (physio), only on a Tuesday, starting at 15:30 at the latest, each staying
    in its own week (any date limits are for the first). You want nothing else.'
wishes:
  move:
  - patient: Duncan Reid
    appointments:
    - 2026-11-03 18:30
    - 2026-11-10 18:30
    - 2026-11-17 18:30
    practitioners:
    - garcia
    weekdays:
    - tuesday
    latest: '15:30'
    same_week: true
