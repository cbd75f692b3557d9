tags:
- cancel
clinic: group-practice
now: 2026-11-24 09:00
agenda:
  appointments:
  - patient: André Millet
    phone: 01 99 00 90 91
    visit_type: consultation
    practitioner: marchand
    start: 2026-11-26 09:00
  - patient: Julien Millet
    phone: 01 99 00 90 91
    visit_type: consultation
    practitioner: marchand
    start: 2026-11-26 15:00
  patients:
  - patient: André Millet
    phone: 01 99 00 90 91
    birth_date: 1948-03-03
    usual_practitioner: marchand
  - patient: Julien Millet
    phone: 01 99 00 90 91
    birth_date: 1979-03-03
    usual_practitioner: marchand
caller:
  number: 01 99 00 90 91
  opening: C'est Millet, pour annuler jeudi.
  persona: Curt.
  goal: 'You are André Millet, born 3 March 1948, phone 01 99 00 90 91; already on
    file at the practice, usual practitioner Dr Marchand. Booked: ordinary consultation
    with Dr Marchand, Thursday 26 November at 09:00. Patient: Julien Millet, born
    3 March 1979, phone 01 99 00 90 91; already on file at the practice, usual practitioner
    Dr Marchand. Booked: ordinary consultation with Dr Marchand, Thursday 26 November
    at 15:00. Only yours; your son''s stays. You are calling from 01 99 00 90 91.
    What you settle on in the end (after any refusal or change of mind described above;
    say it in your own everyday words, give exact limits when needed, accept anything
    inside them and nothing outside): Cancel André Millet''s Thursday 26 November
    at 09:00. You want nothing else.'
outcome:
  cancelled:
  - patient: André Millet
    appointment: 2026-11-26 09:00
