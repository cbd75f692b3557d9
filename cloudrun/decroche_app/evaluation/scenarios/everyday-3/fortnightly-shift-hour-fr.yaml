tags:
- hard
- move
clinic: group-practice
now: 2026-10-21 14:00
agenda:
  patients:
  - patient: Véronique Tissot
    phone: 06 39 98 97 41
    birth_date: '1966-02-06'
  appointments:
  - patient: Véronique Tissot
    phone: 06 39 98 97 41
    visit_type: physio
    practitioner: garcia
    start: 2026-10-26 16:00
    later:
    - 2026-11-09 16:00
    - 2026-11-23 16:00
    - 2026-12-07 16:00
caller:
  number: 06 39 98 97 41
  opening: Mes séances un lundi sur deux, à partir de novembre je voudrais les avoir une heure plus tard, mêmes jours.
  persona: Neat.
  goal: You are Véronique Tissot (born 6 February 1966, phone 06 39 98 97 41, already a patient here), with M. Garcia at 16:00. The
    October one stays. You approve without checking, having first asked « donc la première qui change, c'est laquelle ? ». You never
    restate your wishes as exact limits, and give details only when asked. A second forced repetition, or a second offer that ignores
    what you said, and you give up and hang up.
wishes:
  move:
  - patient: Véronique Tissot
    appointments:
    - 2026-11-09 16:00
    - 2026-11-23 16:00
    - 2026-12-07 16:00
    practitioners:
    - garcia
    weekdays:
    - monday
    earliest: '17:00'
    latest: '17:00'
    same_week: true
outcome:
  heard:
  - 9 novembre
