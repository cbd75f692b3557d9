tags:
- hard
clinic: group-practice
now: 2026-10-19 08:45
agenda:
  patients:
  - patient: Marcel Guyot
    phone: 01 99 00 31 31
    birth_date: '1936-01-20'
    usual_practitioner: marchand
  appointments:
  - patient: Marcel Guyot
    phone: 01 99 00 31 31
    visit_type: consultation
    practitioner: marchand
    start: 2026-10-22 10:00
caller:
  number: 01 99 00 31 31
  opening: Mon mari ne peut plus descendre l'escalier avec son arthrose, il faudrait que le docteur passe à la maison, et donc annuler
    jeudi.
  persona: Old, a little deaf.
  goal: You are the wife of Marcel Guyot (born 20 January 1936, phone 01 99 00 31 31, already a patient of Dr Marchand). Nothing is
    acute. The address is 8 rue des Lilas. You asked for both things once; only if asked whether there is anything else do you say «
    c'est bien noté, les deux ? ». You never restate your wishes as exact limits, and give details only when asked. A second forced
    repetition, or a second offer that ignores what you said, and you give up and hang up.
outcome:
  cancelled:
  - patient: Marcel Guyot
    appointment: 2026-10-22 10:00
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    - home_visit
    mentions:
    - Guyot
