tags:
- cancel
clinic: group-practice
now: 2026-10-14 15:00
agenda:
  appointments:
  - patient: Carole Imbert
    phone: 06 39 98 74 44
    visit_type: physio
    practitioner: faure
    start: 2026-10-16 10:00
    later:
    - 2026-10-23 10:00
    - 2026-10-30 10:00
    - 2026-11-06 10:00
    - 2026-11-13 10:00
    - 2026-11-20 10:00
  patients:
  - patient: Carole Imbert
    phone: 06 39 98 74 44
    birth_date: 1973-03-09
    usual_practitioner: faure
caller:
  number: 06 39 98 74 44
  opening: Je pars du 22 octobre au 1er novembre, enlevez mes séances pendant ce temps.
  persona: Efficient.
  goal: 'You are Carole Imbert, born 9 March 1973, phone 06 39 98 74 44; already on
    file at the practice, usual practitioner Mme Faure (physio). Booked: physio session
    with Mme Faure (physio), Friday 16 October at 10:00; Friday 23 October at 10:00;
    Friday 30 October at 10:00; Friday 6 November at 10:00; Friday 13 November at
    10:00; Friday 20 November at 10:00. Others stay. You are calling from 06 39 98
    74 44. What you settle on in the end (after any refusal or change of mind described
    above; say it in your own everyday words, give exact limits when needed, accept
    anything inside them and nothing outside): Cancel Carole Imbert''s Friday 23 October
    at 10:00 and Friday 30 October at 10:00. You want nothing else.'
outcome:
  cancelled:
  - patient: Carole Imbert
    appointment: 2026-10-23 10:00
  - patient: Carole Imbert
    appointment: 2026-10-30 10:00
