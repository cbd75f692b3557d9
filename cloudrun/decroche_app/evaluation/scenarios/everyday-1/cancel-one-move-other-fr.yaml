tags:
- cancel
- move
clinic: group-practice
now: 2026-11-02 09:30
agenda:
  appointments:
  - patient: Cyril Joubert
    phone: 06 39 98 00 88
    visit_type: consultation
    practitioner: roux
    start: 2026-11-04 17:00
  - patient: Emma Joubert
    phone: 06 39 98 00 88
    visit_type: child
    practitioner: roux
    start: 2026-11-04 17:30
  patients:
  - patient: Cyril Joubert
    phone: 06 39 98 00 88
    birth_date: 1980-07-10
    usual_practitioner: roux
  - patient: Emma Joubert
    phone: 06 39 98 00 88
    birth_date: 2017-02-22
    usual_practitioner: roux
caller:
  number: 06 39 98 00 88
  opening: On a deux rendez-vous mercredi, ma fille et moi, il y a du changement.
  persona: Muddled.
  goal: 'You are Cyril Joubert, born 10 July 1980, phone 06 39 98 00 88; already on
    file at the practice, usual practitioner Dr Roux. Booked: ordinary consultation
    with Dr Roux, Wednesday 4 November at 17:00. Patient: Emma Joubert, born 22 February
    2017, phone 06 39 98 00 88; already on file at the practice, usual practitioner
    Dr Roux. Booked: child''s check-up with Dr Roux, Wednesday 4 November at 17:30.
    Drop yours; hers goes two weeks later, afternoon. You are calling from 06 39 98
    00 88. What you settle on in the end (after any refusal or change of mind described
    above; say it in your own everyday words, give exact limits when needed, accept
    anything inside them and nothing outside): Cancel Cyril Joubert''s Wednesday 4
    November at 17:00. Move Emma Joubert''s Wednesday 4 November at 17:30; new time:
    with Dr Roux, on Wednesday 18 November, starting at 14:00 or later. You want nothing
    else.'
wishes:
  move:
  - patient: Emma Joubert
    appointments:
    - 2026-11-04 17:30
    practitioners:
    - roux
    first_day: 2026-11-18
    last_day: 2026-11-18
    earliest: '14:00'
outcome:
  cancelled:
  - patient: Cyril Joubert
    appointment: 2026-11-04 17:00
