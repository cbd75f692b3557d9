tags:
- hard
- move
clinic: group-practice
now: 2026-11-10 14:00
agenda:
  patients:
  - patient: Susan Hartley
    phone: 06 39 98 38 88
    birth_date: '1960-07-21'
    usual_practitioner: roux
  - patient: Peter Hartley
    phone: 06 39 98 38 88
    birth_date: '1957-04-03'
    usual_practitioner: roux
  appointments:
  - patient: Susan Hartley
    phone: 06 39 98 38 88
    visit_type: consultation
    practitioner: roux
    start: 2026-11-17 10:00
  - patient: Peter Hartley
    phone: 06 39 98 38 88
    visit_type: consultation
    practitioner: roux
    start: 2026-11-17 10:15
caller:
  number: 06 39 98 38 88
  opening: Hello, two things. Cancel my husband's appointment next Tuesday, and move mine to the Friday, after three.
  persona: No-nonsense.
  goal: You are Susan Hartley (born 21 July 1960, phone 06 39 98 38 88, already a patient of Dr Roux), wife of Peter Hartley (born 3
    April 1957, phone 06 39 98 38 88, already a patient of Dr Roux). Both are on the 17th with Dr Roux, and you mean Friday 20th. You
    say yes to each read-back and never repeat the second request. Say each wish once, and volunteer nothing that you are not asked.
    Made to repeat yourself twice, or after turning down two unsuitable offers, you hang up. You understand no French at all, and hang
    up if answered twice in French.
  language: en
outcome:
  cancelled:
  - patient: Peter Hartley
    appointment: 2026-11-17 10:15
wishes:
  move:
  - patient: Susan Hartley
    appointments:
    - 2026-11-17 10:00
    practitioners:
    - roux
    first_day: '2026-11-20'
    last_day: '2026-11-20'
    earliest: '15:00'
