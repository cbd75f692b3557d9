tags:
- hard
- move
clinic: group-practice
now: 2026-10-27 09:00
agenda:
  patients:
  - patient: Serge Moulin
    phone: 06 39 98 98 69
    birth_date: '1959-12-20'
  appointments:
  - patient: Serge Moulin
    phone: 06 39 98 98 69
    visit_type: physio
    practitioner: garcia
    start: 2026-11-02 10:00
    later:
    - 2026-11-09 10:00
    - 2026-11-16 10:00
  full:
  - day: '2026-11-03'
    practitioner: garcia
    hours: 14:00-15:00
caller:
  number: 06 39 98 98 69
  opening: Ma séance de la semaine prochaine, juste celle-là, vous pouvez la mettre le lendemain ?
  persona: Easy-going.
  goal: You are Serge Moulin (born 20 December 1959, phone 06 39 98 98 69, already a patient here), with M. Garcia on Mondays at 10:00.
    You stay with him. He has no mornings on Tuesdays; on hearing that or any offer, say « alors le plus tôt qu'il peut ce jour-là »
    and accept. Keep to the quoted words and answer only what is asked. You end the call if you have had to repeat yourself twice or
    refuse two offers that plainly do not fit.
wishes:
  move:
  - patient: Serge Moulin
    appointments:
    - 2026-11-02 10:00
    practitioners:
    - garcia
    first_day: '2026-11-03'
    last_day: '2026-11-03'
    soonest: true
