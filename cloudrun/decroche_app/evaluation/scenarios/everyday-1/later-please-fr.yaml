tags:
- booking
clinic: group-practice
now: 2026-11-23 11:00
agenda:
  patients:
  - patient: Olivier Sanchez
    phone: 06 39 98 60 26
    birth_date: 1976-10-03
caller:
  number: 06 39 98 60 26
  opening: Un bilan kiné jeudi, avec monsieur Garcia.
  persona: Reveals limits slowly.
  goal: 'You are Olivier Sanchez, born 3 October 1976, phone 06 39 98 60 26; already
    on file at the practice. Refuse a morning offer saying afternoon; then say you
    are free only from 16:30. You are calling from 06 39 98 60 26. What you settle
    on in the end (after any refusal or change of mind described above; say it in
    your own everyday words, give exact limits when needed, accept anything inside
    them and nothing outside): Book for Olivier Sanchez: physio assessment, with M.
    Garcia (physio), on Thursday 26 November, starting at 16:30 or later. You want
    nothing else.'
wishes:
  book:
  - patient: Olivier Sanchez
    phone: 06 39 98 60 26
    visit_type: assessment
    practitioners:
    - garcia
    first_day: 2026-11-26
    last_day: 2026-11-26
    earliest: '16:30'
