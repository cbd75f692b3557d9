tags:
- series
clinic: group-practice
now: 2026-10-09 11:00
agenda:
  appointments:
  - patient: Patrick Lenoir
    phone: 06 39 98 98 59
    visit_type: assessment
    practitioner: garcia
    start: 2026-10-08 10:00
  patients:
  - patient: Patrick Lenoir
    phone: 06 39 98 98 59
    birth_date: 1968-01-30
    usual_practitioner: garcia
caller:
  number: 06 39 98 98 59
  opening: J'ai fait mon bilan hier, il me faut dix séances, deux par semaine.
  persona: Practical.
  goal: 'You are Patrick Lenoir, born 30 January 1968, phone 06 39 98 98 59; already
    on file at the practice, usual practitioner M. Garcia (physio). Past visit: physio
    assessment with M. Garcia (physio), Thursday 8 October at 10:00. Start next week,
    mornings. You are calling from 06 39 98 98 59. What you settle on in the end (after
    any refusal or change of mind described above; say it in your own everyday words,
    give exact limits when needed, accept anything inside them and nothing outside):
    Book for Patrick Lenoir: physio session, with M. Garcia (physio), not before Monday
    12 October, not after Saturday 17 October, starting at 11:30 at the latest, a
    series of 10 sessions with one practitioner, twice a week (date limits are for
    the first session). You want nothing else.'
wishes:
  book:
  - patient: Patrick Lenoir
    phone: 06 39 98 98 59
    visit_type: physio
    practitioners:
    - garcia
    first_day: 2026-10-12
    last_day: 2026-10-17
    latest: '11:30'
    sessions: 10
    per_week: 2
