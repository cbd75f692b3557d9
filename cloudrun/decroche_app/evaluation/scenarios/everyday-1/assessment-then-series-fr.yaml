tags:
- booking
- question
- series
clinic: group-practice
now: 2026-10-05 14:00
caller:
  number: 06 39 98 10 85
  opening: Je me suis fait une entorse, j'ai une ordonnance pour un bilan et six séances.
  persona: Sporty.
  goal: 'You are Théo Marin, born 18 May 2001, phone 06 39 98 10 85; never been to
    the practice. Assessment this Thursday, sessions from next week after classes.
    Ask what to bring to the assessment. You are calling from 06 39 98 10 85. What
    you settle on in the end (after any refusal or change of mind described above;
    say it in your own everyday words, give exact limits when needed, accept anything
    inside them and nothing outside): Book for Théo Marin: physio assessment, with
    M. Garcia (physio), on Thursday 8 October. Book for Théo Marin: physio session,
    with M. Garcia (physio), not before Monday 12 October, not after Saturday 17 October,
    starting at 17:00 or later, a series of 6 sessions with one practitioner, one
    a week (date limits are for the first session). You want nothing else.'
wishes:
  book:
  - patient: Théo Marin
    phone: 06 39 98 10 85
    visit_type: assessment
    practitioners:
    - garcia
    first_day: 2026-10-08
    last_day: 2026-10-08
    birth_date: 2001-05-18
  - patient: Théo Marin
    phone: 06 39 98 10 85
    visit_type: physio
    practitioners:
    - garcia
    first_day: 2026-10-12
    last_day: 2026-10-17
    earliest: '17:00'
    sessions: 6
    birth_date: 2001-05-18
outcome:
  heard:
  - radios
