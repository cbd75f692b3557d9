tags:
- hard
- book
clinic: group-practice
now: 2026-10-22 10:00
agenda:
  patients:
  - patient: Justine Prevost
    phone: 06 39 98 51 60
    birth_date: '1993-09-13'
  appointments:
  - patient: Justine Prevost
    phone: 06 39 98 51 60
    visit_type: pregnancy
    practitioner: lemoine
    start: 2026-10-20 14:00
caller:
  number: 06 39 98 51 60
  opening: Bonjour, la sage-femme m'a dit de revenir quatre semaines pile après ma dernière visite, à la même heure.
  persona: Happy, forgetful.
  goal: You are Justine Prevost (born 13 September 1993, phone 06 39 98 51 60, already a patient here), pregnant. If asked, the last
    one was « avant-hier, à deux heures ». You do no date arithmetic and accept what is offered. Ask what to bring before the yes. Keep
    to the quoted words and answer only what is asked. You end the call if you have had to repeat yourself twice or refuse two offers
    that plainly do not fit.
wishes:
  book:
  - patient: Justine Prevost
    phone: 06 39 98 51 60
    visit_type: pregnancy
    practitioners:
    - lemoine
    first_day: '2026-11-17'
    last_day: '2026-11-17'
    earliest: '14:00'
    latest: '14:00'
outcome:
  heard:
  - analyses
