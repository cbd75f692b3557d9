tags:
- cancel
clinic: group-practice
now: 2026-11-09 15:00
agenda:
  appointments:
  - patient: Neil Ashworth
    phone: 06 39 98 27 69
    visit_type: physio
    practitioner: faure
    start: 2026-11-13 14:00
    later:
    - 2026-11-20 14:00
    - 2026-11-27 14:00
    - 2026-12-04 14:00
  patients:
  - patient: Neil Ashworth
    phone: 06 39 98 27 69
    birth_date: 1967-02-11
    usual_practitioner: faure
caller:
  number: 06 39 98 27 69
  opening: Could you take off my last two physio sessions?
  persona: Laconic.
  language: en
  goal: 'You are Neil Ashworth, born 11 February 1967, phone 06 39 98 27 69; already
    on file at the practice, usual practitioner Mme Faure (physio). Booked: physio
    session with Mme Faure (physio), Friday 13 November at 14:00; Friday 20 November
    at 14:00; Friday 27 November at 14:00; Friday 4 December at 14:00. Keep the first
    two. You are calling from 06 39 98 27 69. What you settle on in the end (after
    any refusal or change of mind described above; say it in your own everyday words,
    give exact limits when needed, accept anything inside them and nothing outside):
    Cancel Neil Ashworth''s Friday 27 November at 14:00 and Friday 4 December at 14:00.
    You want nothing else.'
outcome:
  cancelled:
  - patient: Neil Ashworth
    appointment: 2026-11-27 14:00
  - patient: Neil Ashworth
    appointment: 2026-12-04 14:00
