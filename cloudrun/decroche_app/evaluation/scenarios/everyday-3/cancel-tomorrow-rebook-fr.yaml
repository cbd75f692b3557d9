tags:
- hard
- move
clinic: group-practice
now: 2026-11-16 17:00
agenda:
  patients:
  - patient: Nicolas Hamel
    phone: 06 39 98 58 73
    birth_date: '1980-10-28'
    usual_practitioner: roux
  appointments:
  - patient: Nicolas Hamel
    phone: 06 39 98 58 73
    visit_type: consultation
    practitioner: roux
    start: 2026-11-17 09:15
caller:
  number: 06 39 98 58 73
  opening: Je pourrai pas venir demain matin. Vous me le remettez en décembre, le premier vendredi, dès qu'il reprend l'après-midi ?
  persona: Apologetic.
  goal: You are Nicolas Hamel (born 28 October 1980, phone 06 39 98 58 73, already a patient of Dr Roux), booked at 9:15 with Dr Roux.
    You mean the first slot after the doctor's lunch break on that day, but you don't check the offer. Say each wish once, and volunteer
    nothing that you are not asked. Made to repeat yourself twice, or after turning down two unsuitable offers, you hang up.
wishes:
  move:
  - patient: Nicolas Hamel
    appointments:
    - 2026-11-17 09:15
    practitioners:
    - roux
    first_day: '2026-12-04'
    last_day: '2026-12-04'
    earliest: '14:00'
    soonest: true
outcome:
  inbox:
  - kind:
    - late_cancellation
    optional: true
