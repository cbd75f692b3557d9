tags:
- message
clinic: group-practice
now: 2026-11-09 09:00
agenda:
  appointments:
  - patient: Marcel Thibault
    phone: 06 39 98 36 04
    visit_type: consultation
    practitioner: marchand
    start: 2026-11-12 10:00
  patients:
  - patient: Marcel Thibault
    phone: 06 39 98 36 04
    birth_date: 1939-02-15
    usual_practitioner: marchand
caller:
  number: 06 39 98 08 93
  opening: J'appelle pour annuler le rendez-vous de mon voisin, il est chez sa fille.
  persona: Helpful.
  goal: 'Patient: Marcel Thibault, born 15 February 1939, phone 06 39 98 36 04; already
    on file at the practice, usual practitioner Dr Marchand. Booked: ordinary consultation
    with Dr Marchand, Thursday 12 November at 10:00. You are Mme Ferrand, no access
    to his phone. If refused leave a message naming him. You are calling from 06 39
    98 08 93. You want nothing else.'
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - Thibault
