tags:
- move
clinic: group-practice
now: 2026-10-12 17:00
agenda:
  appointments:
  - patient: Élise Charrier
    phone: 06 39 98 41 50
    visit_type: consultation
    practitioner: roux
    start: 2026-10-14 09:00
  patients:
  - patient: Élise Charrier
    phone: 06 39 98 41 50
    birth_date: 1992-06-11
    usual_practitioner: roux
caller:
  number: 06 39 98 41 50
  opening: Mercredi, je peux venir plus tard dans la même journée ?
  persona: Apologetic.
  goal: 'You are Élise Charrier, born 11 June 1992, phone 06 39 98 41 50; already
    on file at the practice, usual practitioner Dr Roux. Booked: ordinary consultation
    with Dr Roux, Wednesday 14 October at 09:00. You are in a meeting until 15:00,
    there by 15:30. You are calling from 06 39 98 41 50. What you settle on in the
    end (after any refusal or change of mind described above; say it in your own everyday
    words, give exact limits when needed, accept anything inside them and nothing
    outside): Move Élise Charrier''s Wednesday 14 October at 09:00; new time: with
    Dr Roux, on Wednesday 14 October, starting at 15:30 or later. You want nothing
    else.'
wishes:
  move:
  - patient: Élise Charrier
    appointments:
    - 2026-10-14 09:00
    practitioners:
    - roux
    first_day: 2026-10-14
    last_day: 2026-10-14
    earliest: '15:30'
