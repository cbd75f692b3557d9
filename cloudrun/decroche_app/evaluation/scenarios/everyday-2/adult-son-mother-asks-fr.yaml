tags:
- hard
- inbox
- heard
clinic: group-practice
now: 2026-11-04 15:00
agenda:
  patients:
  - patient: Théo Lambert
    phone: 06 39 98 88 06
    birth_date: 2003-06-09
    usual_practitioner: roux
  appointments:
  - patient: Théo Lambert
    phone: 06 39 98 88 06
    visit_type: consultation
    practitioner: roux
    start: 2026-11-10 11:45
caller:
  number: 06 39 98 02 57
  opening: Bonjour, je voudrais annuler le rendez-vous de mon fils, et savoir quel médecin est là le samedi.
  persona: Insistent mother.
  goal: 'Théo Lambert, born 9 June 2003, is abroad with his phone, whose number you do not have to hand. You are Brigitte
    Lambert, on 06 39 98 02 57. Refused, leave a message that Théo Lambert cannot come. You book nothing and do not repeat
    the Saturday question.

    Having said what you need, you assume it was heard and say yes to the slot that follows. Keep to the words quoted, once
    each, and answer only what is asked. The second time you are made to repeat something, you give up and hang up.'
outcome:
  not_heard:
  - 11 h 45
  heard:
  - Haddad
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - Lambert
