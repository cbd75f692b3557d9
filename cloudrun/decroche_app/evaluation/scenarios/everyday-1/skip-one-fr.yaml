tags:
- cancel
clinic: group-practice
now: 2026-10-21 09:00
agenda:
  appointments:
  - patient: Nadine Colas
    phone: 06 39 98 16 98
    visit_type: physio
    practitioner: garcia
    start: 2026-10-15 15:00
    later:
    - 2026-10-22 15:00
    - 2026-10-29 15:00
    - 2026-11-05 15:00
    - 2026-11-12 15:00
    - 2026-11-19 15:00
  patients:
  - patient: Nadine Colas
    phone: 06 39 98 16 98
    birth_date: 1964-02-27
    usual_practitioner: garcia
caller:
  number: 06 39 98 16 98
  opening: Je ne serai pas là pour ma séance de la semaine de la Toussaint, la dernière
    d'octobre.
  persona: Chatty.
  goal: 'You are Nadine Colas, born 27 February 1964, phone 06 39 98 16 98; already
    on file at the practice, usual practitioner M. Garcia (physio). Booked: physio
    session with M. Garcia (physio), Thursday 15 October at 15:00; Thursday 22 October
    at 15:00; Thursday 29 October at 15:00; Thursday 5 November at 15:00; Thursday
    12 November at 15:00; Thursday 19 November at 15:00. Keep all others; no replacement.
    You are calling from 06 39 98 16 98. What you settle on in the end (after any
    refusal or change of mind described above; say it in your own everyday words,
    give exact limits when needed, accept anything inside them and nothing outside):
    Cancel Nadine Colas''s Thursday 29 October at 15:00. You want nothing else.'
outcome:
  cancelled:
  - patient: Nadine Colas
    appointment: 2026-10-29 15:00
