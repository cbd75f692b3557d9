tags:
- hard
- move
clinic: group-practice
now: 2026-11-18 10:00
agenda:
  patients:
  - patient: Damien Lacroix
    phone: 06 39 98 56 78
    birth_date: '1986-07-27'
    usual_practitioner: marchand
  appointments:
  - patient: Damien Lacroix
    phone: 06 39 98 56 78
    visit_type: video
    practitioner: marchand
    start: 2026-11-23 15:00
caller:
  number: 06 39 98 56 78
  opening: J'ai une visio lundi, mais finalement je préfère venir sur place, et plutôt le jeudi qui suit.
  persona: Hesitant.
  goal: You are Damien Lacroix (born 27 July 1986, phone 06 39 98 56 78, already a patient of Dr Marchand); it is on 23 November at
    15:00, and you stay with Dr Marchand. On hearing the first offer or question of time add « avant dix heures ». Agree next time without
    checking, asking « ça change le prix ? ». Keep to the quoted words and answer only what is asked. You end the call if you have had
    to repeat yourself twice or refuse two offers that plainly do not fit.
wishes:
  move:
  - patient: Damien Lacroix
    appointments:
    - 2026-11-23 15:00
    practitioners:
    - marchand
    first_day: '2026-11-26'
    last_day: '2026-11-26'
    latest: '10:00'
    visit_type: consultation
outcome:
  heard:
  - 30 euros
