tags:
- question
clinic: group-practice
now: 2026-10-23 11:00
caller:
  number: 06 39 98 56 05
  opening: Bonjour, c'est combien la téléconsultation, et vous êtes où exactement
    ?
  persona: Shopping around.
  goal: Get both answers; book nothing. You are calling from 06 39 98 56 05. You want
    nothing else.
outcome:
  heard:
  - 25 euros
  - place du Bourg
