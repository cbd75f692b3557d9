tags:
- series
clinic: group-practice
now: 2026-10-22 11:00
agenda:
  patients:
  - patient: Priya Raman
    phone: 06 39 98 21 56
    birth_date: 1986-05-28
    usual_practitioner: garcia
caller:
  number: 06 39 98 21 56
  opening: I need six physio sessions, weekly, before work.
  persona: Efficient.
  language: en
  goal: 'You are Priya Raman, born 28 May 1986, phone 06 39 98 21 56; already on file
    at the practice, usual practitioner M. Garcia (physio). Start the first week of
    November with M. Garcia. You are calling from 06 39 98 21 56. What you settle
    on in the end (after any refusal or change of mind described above; say it in
    your own everyday words, give exact limits when needed, accept anything inside
    them and nothing outside): Book for Priya Raman: physio session, with M. Garcia
    (physio), not before Monday 2 November, not after Saturday 7 November, starting
    at 08:30 at the latest, a series of 6 sessions with one practitioner, one a week
    (date limits are for the first session). You want nothing else.'
wishes:
  book:
  - patient: Priya Raman
    phone: 06 39 98 21 56
    visit_type: physio
    practitioners:
    - garcia
    first_day: 2026-11-02
    last_day: 2026-11-07
    latest: 08:30
    sessions: 6
