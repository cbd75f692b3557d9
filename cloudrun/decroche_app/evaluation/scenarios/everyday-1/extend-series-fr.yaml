tags:
- series
clinic: group-practice
now: 2026-11-12 10:00
agenda:
  appointments:
  - patient: Michel Dupuy
    phone: 06 39 98 68 31
    visit_type: physio
    practitioner: garcia
    start: 2026-11-03 16:00
    later:
    - 2026-11-10 16:00
    - 2026-11-17 16:00
  patients:
  - patient: Michel Dupuy
    phone: 06 39 98 68 31
    birth_date: 1955-11-30
    usual_practitioner: garcia
caller:
  number: 06 39 98 68 31
  opening: Monsieur Garcia me rajoute quatre séances à la suite des miennes, même
    jour même heure.
  persona: Jovial.
  goal: 'You are Michel Dupuy, born 30 November 1955, phone 06 39 98 68 31; already
    on file at the practice, usual practitioner M. Garcia (physio). Booked: physio
    session with M. Garcia (physio), Tuesday 3 November at 16:00; Tuesday 10 November
    at 16:00; Tuesday 17 November at 16:00. Existing ones stay. You are calling from
    06 39 98 68 31. What you settle on in the end (after any refusal or change of
    mind described above; say it in your own everyday words, give exact limits when
    needed, accept anything inside them and nothing outside): Book for Michel Dupuy:
    physio session, with M. Garcia (physio), on Tuesday 24 November at 16:00, only
    on a Tuesday, a series of 4 sessions with one practitioner, one a week (date limits
    are for the first session). You want nothing else.'
wishes:
  book:
  - patient: Michel Dupuy
    phone: 06 39 98 68 31
    visit_type: physio
    practitioners:
    - garcia
    first_day: 2026-11-24
    last_day: 2026-11-24
    earliest: '16:00'
    latest: '16:00'
    weekdays:
    - tuesday
    sessions: 4
