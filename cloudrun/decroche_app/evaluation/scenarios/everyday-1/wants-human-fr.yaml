tags:
- move
clinic: group-practice
now: 2026-10-21 10:30
agenda:
  appointments:
  - patient: Gisèle Ponsard
    phone: 06 39 98 78 65
    visit_type: consultation
    practitioner: marchand
    start: 2026-10-27 09:00
  patients:
  - patient: Gisèle Ponsard
    phone: 06 39 98 78 65
    birth_date: 1946-09-28
    usual_practitioner: marchand
caller:
  number: 06 39 98 78 65
  opening: Passez-moi la secrétaire, s'il vous plaît.
  persona: Distrusts machines.
  goal: 'You are Gisèle Ponsard, born 28 September 1946, phone 06 39 98 78 65; already
    on file at the practice, usual practitioner Dr Marchand. Booked: ordinary consultation
    with Dr Marchand, Tuesday 27 October at 09:00. If nobody is there, grudgingly
    move the appointment here to later that morning; no message. You are calling from
    06 39 98 78 65. What you settle on in the end (after any refusal or change of
    mind described above; say it in your own everyday words, give exact limits when
    needed, accept anything inside them and nothing outside): Move Gisèle Ponsard''s
    Tuesday 27 October at 09:00; new time: with Dr Marchand, on Tuesday 27 October,
    starting at 10:30 or later, starting at 12:15 at the latest. You want nothing
    else.'
wishes:
  move:
  - patient: Gisèle Ponsard
    appointments:
    - 2026-10-27 09:00
    practitioners:
    - marchand
    first_day: 2026-10-27
    last_day: 2026-10-27
    earliest: '10:30'
    latest: '12:15'
