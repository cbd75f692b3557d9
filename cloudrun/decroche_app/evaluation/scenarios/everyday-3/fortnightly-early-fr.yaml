tags:
- hard
- book
clinic: group-practice
now: 2026-10-15 14:00
agenda:
  patients:
  - patient: Inès Carpentier
    phone: 06 39 98 94 79
    birth_date: '1985-02-27'
caller:
  number: 06 39 98 94 79
  opening: Il me faut quatre séances de kiné avec madame Faure, une semaine sur deux, le vendredi, à partir de la semaine prochaine.
  persona: Organised but terse.
  goal: You are Inès Carpentier (born 27 February 1985, phone 06 39 98 94 79, already a patient here); assessment done, prescription
    in hand. When first asked about or offered a time, add « faut que je sois sortie à neuf heures et demie ». Then you trust the list.
    Ask with your yes what to bring. Say each wish once, and volunteer nothing that you are not asked. Made to repeat yourself twice,
    or after turning down two unsuitable offers, you hang up.
wishes:
  book:
  - patient: Inès Carpentier
    phone: 06 39 98 94 79
    visit_type: physio
    practitioners:
    - faure
    first_day: '2026-10-23'
    last_day: '2026-10-23'
    weekdays:
    - friday
    latest: 09:00
    sessions: 4
    every_weeks: 2
outcome:
  heard:
  - serviette
