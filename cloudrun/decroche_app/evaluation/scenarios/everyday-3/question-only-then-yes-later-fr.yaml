tags:
- hard
- book
clinic: group-practice
now: 2026-10-06 14:00
caller:
  number: 06 39 98 22 67
  opening: Bonjour, pour la kiné il faut une ordonnance ? Et le premier bilan, ça dure combien ?
  persona: Methodical.
  goal: 'You are Sébastien Hardy (born 19 January 1970, phone 06 39 98 22 67, never been to the practice) and do have a prescription.
    Then ask for the assessment: « le premier possible la semaine prochaine, avec n''importe qui, mais ni lundi ni mardi, et après dix
    heures, dix heures pile ça va ». Take the first offer. Say each wish once, and volunteer nothing that you are not asked. Made to
    repeat yourself twice, or after turning down two unsuitable offers, you hang up.'
wishes:
  book:
  - patient: Sébastien Hardy
    phone: 06 39 98 22 67
    visit_type: assessment
    practitioners:
    - garcia
    - faure
    first_day: '2026-10-14'
    last_day: '2026-10-17'
    earliest: '10:00'
    soonest: true
    birth_date: '1970-01-19'
outcome:
  heard:
  - ordonnance
  - 45 minutes|trois quarts
