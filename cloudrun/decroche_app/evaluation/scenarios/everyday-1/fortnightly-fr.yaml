tags:
- series
clinic: group-practice
now: 2026-10-20 15:00
agenda:
  patients:
  - patient: Hélène Aubry
    phone: 06 39 98 04 72
    birth_date: 1961-09-15
    usual_practitioner: faure
caller:
  number: 06 39 98 04 72
  opening: Madame Faure veut me revoir une semaine sur deux, quatre fois.
  persona: Calm.
  goal: 'You are Hélène Aubry, born 15 September 1961, phone 06 39 98 04 72; already
    on file at the practice, usual practitioner Mme Faure (physio). Fridays, beginning
    in the first week of November. You are calling from 06 39 98 04 72. What you settle
    on in the end (after any refusal or change of mind described above; say it in
    your own everyday words, give exact limits when needed, accept anything inside
    them and nothing outside): Book for Hélène Aubry: physio session, with Mme Faure
    (physio), on Friday 6 November, only on a Friday, a series of 4 sessions with
    one practitioner, every other week (date limits are for the first session). You
    want nothing else.'
wishes:
  book:
  - patient: Hélène Aubry
    phone: 06 39 98 04 72
    visit_type: physio
    practitioners:
    - faure
    first_day: 2026-11-06
    last_day: 2026-11-06
    weekdays:
    - friday
    sessions: 4
    every_weeks: 2
