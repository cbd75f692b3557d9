tags:
- series
clinic: group-practice
now: 2026-11-03 09:30
agenda:
  patients:
  - patient: Émilie Faivre
    phone: 06 39 98 86 70
    birth_date: 1990-10-15
    usual_practitioner: faure
caller:
  number: 06 39 98 86 70
  opening: Je voudrais huit séances avec madame Faure, le lundi matin.
  persona: Reading a paper.
  goal: 'You are Émilie Faivre, born 15 October 1990, phone 06 39 98 86 70; already
    on file at the practice, usual practitioner Mme Faure (physio). At the first proposal
    see that the prescription says five, and correct. You are calling from 06 39 98
    86 70. What you settle on in the end (after any refusal or change of mind described
    above; say it in your own everyday words, give exact limits when needed, accept
    anything inside them and nothing outside): Book for Émilie Faivre: physio session,
    with Mme Faure (physio), not before Monday 9 November, not after Monday 16 November,
    only on a Monday, starting at 11:30 at the latest, a series of 5 sessions with
    one practitioner, one a week (date limits are for the first session). You want
    nothing else.'
wishes:
  book:
  - patient: Émilie Faivre
    phone: 06 39 98 86 70
    visit_type: physio
    practitioners:
    - faure
    first_day: 2026-11-09
    last_day: 2026-11-16
    weekdays:
    - monday
    latest: '11:30'
    sessions: 5
