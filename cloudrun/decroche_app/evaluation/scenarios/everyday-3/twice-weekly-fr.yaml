tags:
- hard
- book
clinic: group-practice
now: 2026-11-04 10:00
agenda:
  patients:
  - patient: Amina Diallo
    phone: 06 39 98 16 82
    birth_date: '1978-04-26'
caller:
  number: 06 39 98 16 82
  opening: Bonjour, huit séances de kiné, deux par semaine, avec madame Faure, à partir de la semaine du 16. Jamais le mercredi.
  persona: Precise once, then passive.
  goal: 'You are Amina Diallo (born 26 April 1978, phone 06 39 98 16 82, already a patient here), assessment done. When times first
    come up: « je dépose les enfants, donc pas avant neuf heures ». You accept the plan unchecked, and ask how long a session lasts.
    Say each wish once, and volunteer nothing that you are not asked. Made to repeat yourself twice, or after turning down two unsuitable
    offers, you hang up.'
wishes:
  book:
  - patient: Amina Diallo
    phone: 06 39 98 16 82
    visit_type: physio
    practitioners:
    - faure
    first_day: '2026-11-16'
    last_day: '2026-11-20'
    weekdays:
    - monday
    - friday
    earliest: 09:00
    sessions: 8
    per_week: 2
outcome:
  heard:
  - 30 minutes|demi-heure
