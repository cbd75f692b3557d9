tags:
- booking
clinic: group-practice
now: 2026-11-02 11:00
agenda:
  patients:
  - patient: Loïc Tanguy
    phone: 06 39 98 37 29
    birth_date: 1979-11-02
    usual_practitioner: roux
caller:
  number: 06 39 98 37 29
  opening: Un rendez-vous vendredi avec le docteur Roux, c'est possible ?
  persona: Scattered.
  goal: 'You are Loïc Tanguy, born 2 November 1979, phone 06 39 98 37 29; already
    on file at the practice, usual practitioner Dr Roux. At the first offer remember
    you are away Friday; ask for Wednesday afternoon instead. You are calling from
    06 39 98 37 29. What you settle on in the end (after any refusal or change of
    mind described above; say it in your own everyday words, give exact limits when
    needed, accept anything inside them and nothing outside): Book for Loïc Tanguy:
    ordinary consultation, with Dr Roux, on Wednesday 4 November, starting at 14:00
    or later. You want nothing else.'
wishes:
  book:
  - patient: Loïc Tanguy
    phone: 06 39 98 37 29
    visit_type: consultation
    practitioners:
    - roux
    first_day: 2026-11-04
    last_day: 2026-11-04
    earliest: '14:00'
