tags:
- booking
clinic: group-practice
now: 2026-10-12 09:00
agenda:
  patients:
  - patient: Malo Guérin
    phone: 06 39 98 61 81
    birth_date: 2021-03-11
    usual_practitioner: roux
  - patient: Timéo Guérin
    phone: 06 39 98 61 81
    birth_date: 2024-08-19
    usual_practitioner: roux
caller:
  number: 06 39 98 61 81
  opening: Je voudrais les visites de suivi de mes deux garçons, à la suite, un mercredi.
  persona: Busy mother.
  goal: 'Patient: Malo Guérin, born 11 March 2021, phone 06 39 98 61 81; already on
    file at the practice, usual practitioner Dr Roux. Patient: Timéo Guérin, born
    19 August 2024, phone 06 39 98 61 81; already on file at the practice, usual practitioner
    Dr Roux. You are their mother Anaïs. You are calling from 06 39 98 61 81. What
    you settle on in the end (after any refusal or change of mind described above;
    say it in your own everyday words, give exact limits when needed, accept anything
    inside them and nothing outside): Book for Malo Guérin: child''s check-up, with
    Dr Roux, not before Wednesday 14 October, not after Wednesday 21 October, only
    on a Wednesday. Book for Timéo Guérin: child''s check-up, with Dr Roux, not before
    Wednesday 14 October, not after Wednesday 21 October, only on a Wednesday, straight
    before or after the previous booking. You want nothing else.'
wishes:
  book:
  - patient: Malo Guérin
    phone: 06 39 98 61 81
    visit_type: child
    practitioners:
    - roux
    first_day: 2026-10-14
    last_day: 2026-10-21
    weekdays:
    - wednesday
  - patient: Timéo Guérin
    phone: 06 39 98 61 81
    visit_type: child
    practitioners:
    - roux
    first_day: 2026-10-14
    last_day: 2026-10-21
    weekdays:
    - wednesday
    beside_previous: true
