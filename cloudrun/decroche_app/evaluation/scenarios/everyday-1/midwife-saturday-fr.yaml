tags:
- booking
clinic: group-practice
now: 2026-10-14 10:00
caller:
  number: 06 39 98 64 10
  opening: Je suis enceinte de quatre mois, la sage-femme reçoit le samedi ?
  persona: Warm.
  goal: 'You are Fatou Diallo, born 2 March 1996, phone 06 39 98 64 10; never been
    to the practice. If not, next Tuesday from 16:30. Ask if you need a prescription.
    You are calling from 06 39 98 64 10. What you settle on in the end (after any
    refusal or change of mind described above; say it in your own everyday words,
    give exact limits when needed, accept anything inside them and nothing outside):
    Book for Fatou Diallo: pregnancy follow-up, with Mme Lemoine (midwife), on Tuesday
    20 October, starting at 16:30 or later. You want nothing else.'
wishes:
  book:
  - patient: Fatou Diallo
    phone: 06 39 98 64 10
    visit_type: pregnancy
    practitioners:
    - lemoine
    first_day: 2026-10-20
    last_day: 2026-10-20
    earliest: '16:30'
    birth_date: 1996-03-02
