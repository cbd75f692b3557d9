tags:
- message
clinic: group-practice
now: 2026-11-04 18:00
agenda:
  patients:
  - patient: Éric Masson
    phone: 06 39 98 70 23
    birth_date: 1974-05-16
    usual_practitioner: roux
caller:
  number: 06 39 98 70 23
  opening: Il me faut le docteur Roux après dix-neuf heures trente.
  persona: Inflexible.
  goal: You are Éric Masson, born 16 May 1974, phone 06 39 98 70 23; already on file
    at the practice, usual practitioner Dr Roux. No other doctor or hour. If impossible
    leave a message for a call back; book nothing. You are calling from 06 39 98 70
    23. You want nothing else.
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
