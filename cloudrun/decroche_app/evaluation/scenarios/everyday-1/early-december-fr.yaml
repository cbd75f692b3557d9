tags:
- booking
- question
clinic: group-practice
now: 2026-11-13 11:00
agenda:
  patients:
  - patient: Sabine Lopez
    phone: 06 39 98 88 62
    birth_date: 1978-01-28
    usual_practitioner: lemoine
caller:
  number: 06 39 98 88 62
  opening: Mon suivi gynéco, début décembre, premier rendez-vous de la matinée si
    possible.
  persona: Planner.
  goal: 'You are Sabine Lopez, born 28 January 1978, phone 06 39 98 88 62; already
    on file at the practice, usual practitioner Mme Lemoine (midwife). At the read-back
    ask how long it lasts, then say yes. You are calling from 06 39 98 88 62. What
    you settle on in the end (after any refusal or change of mind described above;
    say it in your own everyday words, give exact limits when needed, accept anything
    inside them and nothing outside): Book for Sabine Lopez: gynaecology follow-up,
    with Mme Lemoine (midwife), not before Tuesday 1 December, not after Tuesday 8
    December, starting at 09:30 at the latest. You want nothing else.'
wishes:
  book:
  - patient: Sabine Lopez
    phone: 06 39 98 88 62
    visit_type: gynaecology
    practitioners:
    - lemoine
    first_day: 2026-12-01
    last_day: 2026-12-08
    latest: 09:30
outcome:
  heard:
  - 30 minutes|demi-heure
