tags:
- hard
- move
clinic: group-practice
now: 2026-10-26 10:00
agenda:
  patients:
  - patient: Laura Bennett
    phone: 06 39 98 80 87
    birth_date: 1990-07-22
    birth_name: Hartley
  appointments:
  - patient: Laura Bennett
    phone: 06 39 98 80 87
    visit_type: gynaecology
    practitioner: lemoine
    start: 2026-11-03 09:30
caller:
  number: 06 39 98 80 87
  language: en
  opening: Hello, Laura Hartley here. I'd like to bring my smear test forward to the Friday before.
  persona: Upbeat.
  goal: 'Hartley is your maiden name; say Bennett only if they cannot find you. For time, "as late as she goes". You are unsure
    of the present date, some day next week.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Laura Bennett, born 22 July 1990,
    already a patient. Phone for all: 06 39 98 80 87.

    You trust the receptionist: you take the first slot offered without checking it against what you said. Say each wish once,
    in the quoted words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice, you hang up. You understand
    no French at all, and hang up if answered twice in French.'
wishes:
  move:
  - patient: Laura Bennett
    appointments:
    - 2026-11-03 09:30
    practitioners:
    - lemoine
    first_day: 2026-10-30
    last_day: 2026-10-30
    earliest: '13:30'
    latest: '13:30'
