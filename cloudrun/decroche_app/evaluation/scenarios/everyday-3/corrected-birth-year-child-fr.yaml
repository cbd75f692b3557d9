tags:
- hard
- book
clinic: group-practice
now: 2026-11-20 09:00
caller:
  number: 06 39 98 25 90
  opening: Bonjour, c'est pour la visite des un an de ma fille, juste après son anniversaire, un samedi, le premier horaire que vous
    avez.
  persona: Scattered father.
  goal: You are the father of Zoé Thibault (born 25 November 2025, phone 06 39 98 25 90, never been to the practice). Give her birth
    as « 25 novembre 2026, euh, 2025 évidemment ». Surname « avec un H et L-T à la fin ». Any doctor. If offered the 21st say « non,
    après son anniversaire »; otherwise take the first offer. Keep to the quoted words and answer only what is asked. You end the call
    if you have had to repeat yourself twice or refuse two offers that plainly do not fit.
wishes:
  book:
  - patient: Zoé Thibault
    phone: 06 39 98 25 90
    visit_type: child
    practitioners:
    - roux
    - haddad
    first_day: '2026-11-25'
    weekdays:
    - saturday
    soonest: true
    birth_date: '2025-11-25'
