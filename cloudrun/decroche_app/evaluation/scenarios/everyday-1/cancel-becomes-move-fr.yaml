tags:
- move
clinic: group-practice
now: 2026-11-17 10:00
agenda:
  appointments:
  - patient: Brigitte Sauvage
    phone: 06 39 98 66 02
    visit_type: consultation
    practitioner: marchand
    start: 2026-11-19 09:30
  patients:
  - patient: Brigitte Sauvage
    phone: 06 39 98 66 02
    birth_date: 1956-07-14
    usual_practitioner: marchand
caller:
  number: 06 39 98 66 02
  opening: Je dois annuler jeudi.
  persona: Hesitant.
  goal: 'You are Brigitte Sauvage, born 14 July 1956, phone 06 39 98 66 02; already
    on file at the practice, usual practitioner Dr Marchand. Booked: ordinary consultation
    with Dr Marchand, Thursday 19 November at 09:30. Before confirming, decide to
    move it instead to the next Monday afternoon. You are calling from 06 39 98 66
    02. What you settle on in the end (after any refusal or change of mind described
    above; say it in your own everyday words, give exact limits when needed, accept
    anything inside them and nothing outside): Move Brigitte Sauvage''s Thursday 19
    November at 09:30; new time: with Dr Marchand, on Monday 23 November, starting
    at 14:00 or later. You want nothing else.'
wishes:
  move:
  - patient: Brigitte Sauvage
    appointments:
    - 2026-11-19 09:30
    practitioners:
    - marchand
    first_day: 2026-11-23
    last_day: 2026-11-23
    earliest: '14:00'
