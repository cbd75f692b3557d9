tags:
- hard
clinic: group-practice
now: 2026-11-03 11:00
agenda:
  patients:
  - patient: Françoise Leduc
    phone: 06 39 98 89 61
    birth_date: '1957-01-16'
  appointments:
  - patient: Françoise Leduc
    phone: 06 39 98 89 61
    visit_type: physio
    practitioner: faure
    start: 2026-11-06 10:00
    later:
    - 2026-11-13 10:00
    - 2026-11-20 10:00
    - 2026-11-27 10:00
    - 2026-12-04 10:00
caller:
  number: 06 39 98 89 61
  opening: Mon épaule va mieux, je garde les deux prochaines séances et vous annulez la suite. Et vous préviendrez madame Faure que
    j'ai arrêté le Voltarène.
  persona: Pleased, trusting.
  goal: You are Françoise Leduc (born 16 January 1957, phone 06 39 98 89 61, already a patient here), seen on Fridays at 10:00. You
    agree to whatever is read out. You consider the note for Mme Faure given and say it again only if asked what the message is. Say
    each wish once, and volunteer nothing that you are not asked. Made to repeat yourself twice, or after turning down two unsuitable
    offers, you hang up.
outcome:
  cancelled:
  - patient: Françoise Leduc
    appointment: 2026-11-20 10:00
  - patient: Françoise Leduc
    appointment: 2026-11-27 10:00
  - patient: Françoise Leduc
    appointment: 2026-12-04 10:00
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - Voltarène
