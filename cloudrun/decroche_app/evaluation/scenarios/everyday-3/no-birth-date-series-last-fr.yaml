tags:
- hard
clinic: group-practice
now: 2026-11-05 15:00
agenda:
  patients:
  - patient: Henri Pichon
    phone: 06 39 98 86 38
  appointments:
  - patient: Henri Pichon
    phone: 06 39 98 86 38
    visit_type: physio
    practitioner: faure
    start: 2026-11-09 11:00
    later:
    - 2026-11-16 11:00
    - 2026-11-23 11:00
    - 2026-11-30 11:00
caller:
  number: 06 39 98 86 38
  opening: C'est pour supprimer ma dernière séance de kiné, la toute dernière, pas les autres.
  persona: Deliberate.
  goal: 'You are Henri Pichon (born 29 February 1944, phone 06 39 98 86 38, already a patient here). Asked for a coming visit you say
    « lundi qui vient, le 9, à onze heures ». You don''t know the last one''s date and trust the receptionist. Then: « et ça me fait
    finir quand ? ». You never restate your wishes as exact limits, and give details only when asked. A second forced repetition, or
    a second offer that ignores what you said, and you give up and hang up.'
outcome:
  cancelled:
  - patient: Henri Pichon
    appointment: 2026-11-30 11:00
  heard:
  - 23 novembre
