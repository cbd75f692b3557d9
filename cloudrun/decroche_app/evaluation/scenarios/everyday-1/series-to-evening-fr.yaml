tags:
- move
clinic: group-practice
now: 2026-10-27 12:30
agenda:
  appointments:
  - patient: Sonia Meyer
    phone: 06 39 98 29 24
    visit_type: physio
    practitioner: garcia
    start: 2026-11-02 09:00
    later:
    - 2026-11-09 09:00
    - 2026-11-16 09:00
    - 2026-11-23 09:00
  patients:
  - patient: Sonia Meyer
    phone: 06 39 98 29 24
    birth_date: 1985-04-19
    usual_practitioner: garcia
caller:
  number: 06 39 98 29 24
  opening: J'ai changé d'horaires, mes séances du lundi matin ça ne va plus.
  persona: Stressed.
  goal: 'You are Sonia Meyer, born 19 April 1985, phone 06 39 98 29 24; already on
    file at the practice, usual practitioner M. Garcia (physio). Booked: physio session
    with M. Garcia (physio), Monday 2 November at 09:00; Monday 9 November at 09:00;
    Monday 16 November at 09:00; Monday 23 November at 09:00. All four go to Thursday
    evenings. You are calling from 06 39 98 29 24. What you settle on in the end (after
    any refusal or change of mind described above; say it in your own everyday words,
    give exact limits when needed, accept anything inside them and nothing outside):
    Move Sonia Meyer''s Monday 2 November at 09:00 and Monday 9 November at 09:00
    and Monday 16 November at 09:00 and Monday 23 November at 09:00; new time: with
    M. Garcia (physio), only on a Thursday, starting at 17:30 or later, each staying
    in its own week (any date limits are for the first). You want nothing else.'
wishes:
  move:
  - patient: Sonia Meyer
    appointments:
    - 2026-11-02 09:00
    - 2026-11-09 09:00
    - 2026-11-16 09:00
    - 2026-11-23 09:00
    practitioners:
    - garcia
    weekdays:
    - thursday
    earliest: '17:30'
    same_week: true
