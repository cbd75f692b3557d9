tags:
- move
clinic: group-practice
now: 2026-10-06 11:00
agenda:
  appointments:
  - patient: Pauline Gros
    phone: 06 39 98 23 48
    visit_type: pregnancy
    practitioner: lemoine
    start: 2026-10-13 10:00
  patients:
  - patient: Pauline Gros
    phone: 06 39 98 23 48
    birth_date: 1996-12-07
    usual_practitioner: lemoine
caller:
  number: 06 39 98 23 48
  opening: Je dois bouger mon suivi de grossesse de mardi.
  persona: Indecisive.
  goal: 'You are Pauline Gros, born 7 December 1996, phone 06 39 98 23 48; already
    on file at the practice, usual practitioner Mme Lemoine (midwife). Booked: pregnancy
    follow-up with Mme Lemoine (midwife), Tuesday 13 October at 10:00. Accept a slot
    on Friday 16; once confirmed, recall a training day and move it again to Tuesday
    20. You are calling from 06 39 98 23 48. What you settle on in the end (after
    any refusal or change of mind described above; say it in your own everyday words,
    give exact limits when needed, accept anything inside them and nothing outside):
    Move Pauline Gros''s Tuesday 13 October at 10:00; new time: with Mme Lemoine (midwife),
    on Tuesday 20 October. You want nothing else.'
wishes:
  move:
  - patient: Pauline Gros
    appointments:
    - 2026-10-13 10:00
    practitioners:
    - lemoine
    first_day: 2026-10-20
    last_day: 2026-10-20
