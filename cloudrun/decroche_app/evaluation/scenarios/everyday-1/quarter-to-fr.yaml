tags:
- booking
- question
clinic: group-practice
now: 2026-11-09 14:00
agenda:
  patients:
  - patient: Amandine Roy
    phone: 06 39 98 37 66
    birth_date: 1993-05-30
    usual_practitioner: roux
caller:
  number: 06 39 98 37 66
  opening: Vendredi à midi moins le quart, le docteur Roux est libre ?
  persona: Exact.
  goal: 'You are Amandine Roy, born 30 May 1993, phone 06 39 98 37 66; already on
    file at the practice, usual practitioner Dr Roux. With your yes, ask whether cheques
    are taken. You are calling from 06 39 98 37 66. What you settle on in the end
    (after any refusal or change of mind described above; say it in your own everyday
    words, give exact limits when needed, accept anything inside them and nothing
    outside): Book for Amandine Roy: ordinary consultation, with Dr Roux, on Friday
    13 November at 11:45. You want nothing else.'
wishes:
  book:
  - patient: Amandine Roy
    phone: 06 39 98 37 66
    visit_type: consultation
    practitioners:
    - roux
    first_day: 2026-11-13
    last_day: 2026-11-13
    earliest: '11:45'
    latest: '11:45'
outcome:
  heard:
  - chèque
