tags:
- hard
- book
clinic: group-practice
now: 2026-10-12 10:00
agenda:
  patients:
  - patient: Patricia Weber
    phone: 06 39 98 37 34
    birth_date: '1971-07-07'
  full:
  - day: '2026-10-16'
    practitioner: lemoine
    hours: 09:00-11:00
caller:
  number: 06 39 98 37 34
  opening: Bonjour, votre premier rendez-vous pour un frottis, un vendredi ?
  persona: Indecisive.
  goal: You are Patricia Weber (born 7 July 1971, phone 06 39 98 37 34, already a patient here). Hear the first offer and ask « et la
    semaine d'après ? ». Hear that, and decide « non, finalement le premier que vous m'avez dit ». Trust the read-back, and ask whether
    you need a prescription. Say each wish once, and volunteer nothing that you are not asked. Made to repeat yourself twice, or after
    turning down two unsuitable offers, you hang up.
wishes:
  book:
  - patient: Patricia Weber
    phone: 06 39 98 37 34
    visit_type: gynaecology
    practitioners:
    - lemoine
    weekdays:
    - friday
    soonest: true
outcome:
  heard:
  - ordonnance
