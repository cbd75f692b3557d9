tags:
- hard
- move
clinic: group-practice
now: 2026-10-14 10:00
agenda:
  patients:
  - patient: Olivier Brun
    phone: 06 39 98 82 48
    birth_date: '1968-11-07'
  appointments:
  - patient: Olivier Brun
    phone: 06 39 98 82 48
    visit_type: physio
    practitioner: garcia
    start: 2026-10-19 09:00
    later:
    - 2026-10-26 09:00
    - 2026-11-02 09:00
caller:
  number: 06 39 98 82 48
  opening: Mes horaires changent, toutes mes séances du lundi faut les passer au jeudi de la même semaine, pas avant cinq heures.
  persona: Weary.
  goal: You are Olivier Brun (born 7 November 1968, phone 06 39 98 82 48, already a patient here), with three sessions left with M.
    Garcia, Mondays at 9:00 from 19 October; you stay with him. You approve the list without looking at it, then ask « la dernière tombe
    quand ? ». Keep to the quoted words and answer only what is asked. You end the call if you have had to repeat yourself twice or
    refuse two offers that plainly do not fit.
wishes:
  move:
  - patient: Olivier Brun
    appointments:
    - 2026-10-19 09:00
    - 2026-10-26 09:00
    - 2026-11-02 09:00
    practitioners:
    - garcia
    weekdays:
    - thursday
    earliest: '17:00'
    same_week: true
outcome:
  heard:
  - 5 novembre
