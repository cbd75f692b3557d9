tags:
- move
clinic: group-practice
now: 2026-11-06 11:00
agenda:
  appointments:
  - patient: Louis Carpentier
    phone: 06 39 98 84 78
    visit_type: physio
    practitioner: faure
    start: 2026-11-09 08:00
    later:
    - 2026-11-16 08:00
    - 2026-11-23 08:00
  patients:
  - patient: Louis Carpentier
    phone: 06 39 98 84 78
    birth_date: 2002-02-17
    usual_practitioner: faure
caller:
  number: 06 39 98 84 78
  opening: Mes trois séances, je voudrais les faire avec monsieur Garcia le mardi.
  persona: Student.
  goal: 'You are Louis Carpentier, born 17 February 2002, phone 06 39 98 84 78; already
    on file at the practice, usual practitioner Mme Faure (physio). Booked: physio
    session with Mme Faure (physio), Monday 9 November at 08:00; Monday 16 November
    at 08:00; Monday 23 November at 08:00. Same weeks, from 17:00. You are calling
    from 06 39 98 84 78. What you settle on in the end (after any refusal or change
    of mind described above; say it in your own everyday words, give exact limits
    when needed, accept anything inside them and nothing outside): Move Louis Carpentier''s
    Monday 9 November at 08:00 and Monday 16 November at 08:00 and Monday 23 November
    at 08:00; new time: with M. Garcia (physio), only on a Tuesday, starting at 17:00
    or later, each staying in its own week (any date limits are for the first). You
    want nothing else.'
wishes:
  move:
  - patient: Louis Carpentier
    appointments:
    - 2026-11-09 08:00
    - 2026-11-16 08:00
    - 2026-11-23 08:00
    practitioners:
    - garcia
    weekdays:
    - tuesday
    earliest: '17:00'
    same_week: true
