tags:
- hard
- move
- cancelled
clinic: group-practice
now: 2026-10-15 11:00
agenda:
  patients:
  - patient: Xavier Bodin
    phone: 06 39 98 60 54
    birth_date: 1976-02-17
  appointments:
  - patient: Xavier Bodin
    phone: 06 39 98 60 54
    visit_type: physio
    practitioner: faure
    start: 2026-10-21 09:00
    later:
    - 2026-10-28 09:00
    - 2026-11-04 09:00
caller:
  number: 06 39 98 60 54
  opening: 'Bonjour, pour ma kiné : la prochaine je l''annule, et la dernière je la passe au vendredi de la même semaine.'
  persona: Rapid.
  goal: 'Same physio, "même heure". The middle one is untouched. You know only that they are on Wednesdays.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Xavier Bodin, born 17 February 1976,
    already a patient. Phone for all: 06 39 98 60 54.

    You never compare an offer with your earlier words; once your wishes are out, you agree to what is proposed. You give
    each wish a single time, in those everyday words, and other facts only when asked; you hang up if you have to repeat yourself
    twice.'
wishes:
  move:
  - patient: Xavier Bodin
    appointments:
    - 2026-11-04 09:00
    practitioners:
    - faure
    first_day: 2026-11-06
    last_day: 2026-11-06
    earliest: 09:00
    latest: 09:00
outcome:
  cancelled:
  - patient: Xavier Bodin
    appointment: 2026-10-21 09:00
