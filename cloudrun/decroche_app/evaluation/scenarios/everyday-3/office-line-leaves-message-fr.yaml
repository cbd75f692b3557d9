tags:
- hard
clinic: group-practice
now: 2026-11-12 10:00
agenda:
  patients:
  - patient: Paul Girard
    phone: 06 39 98 03 04
    birth_date: '1972-04-19'
    usual_practitioner: roux
  appointments:
  - patient: Paul Girard
    phone: 06 39 98 03 04
    visit_type: consultation
    practitioner: roux
    start: 2026-11-17 09:30
caller:
  number: 01 99 00 23 23
  opening: Bonjour, j'appelle du bureau, je voudrais décaler mon rendez-vous de mardi.
  persona: Busy.
  goal: You are Paul Girard (born 19 April 1972, phone 06 39 98 03 04, already a patient of Dr Roux), on the office landline, your mobile
    left at home, so you can read no code. The visit is 17 November at 9:30. If it can't be done, book nothing and leave a message asking
    to be rung « ce soir sur mon portable, pas ici ». Say each wish once, and volunteer nothing that you are not asked. Made to repeat
    yourself twice, or after turning down two unsuitable offers, you hang up.
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - Girard
    phone: 06 39 98 03 04
