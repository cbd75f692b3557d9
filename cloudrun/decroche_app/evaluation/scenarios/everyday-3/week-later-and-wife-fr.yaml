tags:
- hard
- move
clinic: group-practice
now: 2026-10-14 11:00
agenda:
  patients:
  - patient: Gérard Poulain
    phone: 06 39 98 38 62
    birth_date: '1951-06-30'
    usual_practitioner: marchand
  - patient: Odette Poulain
    phone: 06 39 98 38 62
    birth_date: '1953-02-08'
    usual_practitioner: marchand
  appointments:
  - patient: Gérard Poulain
    phone: 06 39 98 38 62
    visit_type: consultation
    practitioner: marchand
    start: 2026-10-20 10:15
  - patient: Odette Poulain
    phone: 06 39 98 38 62
    visit_type: consultation
    practitioner: marchand
    start: 2026-11-05 15:30
caller:
  number: 06 39 98 38 62
  opening: Mon rendez-vous de mardi, vous pouvez le repousser d'une semaine, même heure ? Et vous me redirez quand est celui de ma femme.
  persona: Slow, courteous.
  goal: You are Gérard Poulain (born 30 June 1951, phone 06 39 98 38 62, already a patient of Dr Marchand), due Tuesday 20 October at
    10:15 with Dr Marchand. You trust whatever new date is read. Your wife is Odette Poulain (born 8 February 1953, phone 06 39 98 38
    62, already a patient of Dr Marchand); hers is to stay as it is. You have asked about it once and do not ask again. You never restate
    your wishes as exact limits, and give details only when asked. A second forced repetition, or a second offer that ignores what you
    said, and you give up and hang up.
wishes:
  move:
  - patient: Gérard Poulain
    appointments:
    - 2026-10-20 10:15
    practitioners:
    - marchand
    first_day: '2026-10-27'
    last_day: '2026-10-27'
    earliest: '10:15'
    latest: '10:15'
outcome:
  heard:
  - 5 novembre
