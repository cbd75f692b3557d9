tags:
- hard
- move
clinic: group-practice
now: 2026-10-20 10:00
agenda:
  patients:
  - patient: Christophe Vallet
    phone: 06 39 98 32 16
    birth_date: '1983-01-03'
  appointments:
  - patient: Christophe Vallet
    phone: 06 39 98 32 16
    visit_type: physio
    practitioner: garcia
    start: 2026-10-27 15:00
    later:
    - 2026-11-03 15:00
    - 2026-11-10 15:00
caller:
  number: 06 39 98 32 16
  opening: Mes deux séances de novembre, je voudrais les faire avec madame Faure à la place, le vendredi de la même semaine. Octobre,
    on touche à rien.
  persona: A bit embarrassed.
  goal: You are Christophe Vallet (born 3 January 1983, phone 06 39 98 32 16, already a patient here), now with M. Garcia on Tuesdays
    at 15:00. When hours come up say « l'après-midi, comme d'habitude », any afternoon time being fine. You do not check the dates.
    Say each wish once, and volunteer nothing that you are not asked. Made to repeat yourself twice, or after turning down two unsuitable
    offers, you hang up.
wishes:
  move:
  - patient: Christophe Vallet
    appointments:
    - 2026-11-03 15:00
    - 2026-11-10 15:00
    practitioners:
    - faure
    weekdays:
    - friday
    earliest: '12:00'
    same_week: true
