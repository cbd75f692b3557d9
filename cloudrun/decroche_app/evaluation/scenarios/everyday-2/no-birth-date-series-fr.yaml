tags:
- hard
- cancelled
- heard
clinic: group-practice
now: 2026-10-28 10:00
agenda:
  patients:
  - patient: Georges Lamy
    phone: 06 39 98 58 85
  appointments:
  - patient: Georges Lamy
    phone: 06 39 98 58 85
    visit_type: physio
    practitioner: faure
    start: 2026-11-02 11:00
    later:
    - 2026-11-09 11:00
    - 2026-11-16 11:00
    - 2026-11-23 11:00
caller:
  number: 06 39 98 58 85
  opening: Bonjour, je me fais opérer le 12 novembre, il faut arrêter la kiné à partir de là.
  persona: Deliberate, slightly deaf.
  goal: 'Sessions before the operation stay. Your next is Monday 2 November at eleven, if asked. At the end ask "ma dernière
    sera donc quand ?"

    Facts, for when you are asked (you are the first named, unless said otherwise above): Georges Lamy, born 31 October 1946,
    already a patient. Phone for all: 06 39 98 58 85.

    You trust the receptionist: you take the first slot offered without checking it against what you said. Say each wish once,
    in the quoted words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice, you hang up.'
outcome:
  cancelled:
  - patient: Georges Lamy
    appointment: 2026-11-16 11:00
  - patient: Georges Lamy
    appointment: 2026-11-23 11:00
  heard:
  - 9 novembre
