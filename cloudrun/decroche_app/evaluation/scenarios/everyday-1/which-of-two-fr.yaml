tags:
- cancel
clinic: group-practice
now: 2026-10-22 14:00
agenda:
  appointments:
  - patient: Véronique Pasquier
    phone: 06 39 98 13 14
    visit_type: consultation
    practitioner: roux
    start: 2026-11-03 10:00
  - patient: Véronique Pasquier
    phone: 06 39 98 13 14
    visit_type: physio
    practitioner: faure
    start: 2026-11-04 10:00
  patients:
  - patient: Véronique Pasquier
    phone: 06 39 98 13 14
    birth_date: 1969-04-11
    usual_practitioner: roux
caller:
  number: 06 39 98 13 14
  opening: Je voudrais annuler mon rendez-vous de début novembre.
  persona: Distracted.
  goal: 'You are Véronique Pasquier, born 11 April 1969, phone 06 39 98 13 14; already
    on file at the practice, usual practitioner Dr Roux. Booked: ordinary consultation
    with Dr Roux, Tuesday 3 November at 10:00. Booked: physio session with Mme Faure
    (physio), Wednesday 4 November at 10:00. When asked, it is the physio; keep the
    doctor. You are calling from 06 39 98 13 14. What you settle on in the end (after
    any refusal or change of mind described above; say it in your own everyday words,
    give exact limits when needed, accept anything inside them and nothing outside):
    Cancel Véronique Pasquier''s Wednesday 4 November at 10:00. You want nothing else.'
outcome:
  cancelled:
  - patient: Véronique Pasquier
    appointment: 2026-11-04 10:00
