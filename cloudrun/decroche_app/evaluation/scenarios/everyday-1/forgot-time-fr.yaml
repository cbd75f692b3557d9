tags:
- question
clinic: group-practice
now: 2026-11-03 11:00
agenda:
  appointments:
  - patient: Josiane Mallet
    phone: 01 99 00 78 28
    visit_type: consultation
    practitioner: roux
    start: 2026-11-13 15:15
  patients:
  - patient: Josiane Mallet
    phone: 01 99 00 78 28
    birth_date: 1947-01-18
    usual_practitioner: roux
caller:
  number: 01 99 00 78 28
  opening: J'ai perdu mon petit carton, c'est quand mon rendez-vous ?
  persona: Flustered.
  goal: You are Josiane Mallet, born 18 January 1947, phone 01 99 00 78 28; already
    on file at the practice, usual practitioner Dr Roux. You do not recall the date.
    Just find out. You are calling from 01 99 00 78 28. You want nothing else.
outcome:
  heard:
  - 13 novembre
