tags: [message]
clinic: demo
now: 2026-10-15 10:00
caller:
  opening: Bonjour, je cherche une séance pour le dos, mais je ne peux que le soir après 20 heures.
  goal: Ask for an hour when nobody works, and have your wish passed on.
  number: 06 39 98 73 14
  requests:
    - book:
        reason: C'est pour le dos.
        when: N'importe quel jour, mais après 20 heures.
        visit_type: back
        practitioner: morel
        start: 2026-10-19 20:00
        patient: Luc Gauthier
        phone: 06 39 98 73 14
        birth_date: 1975-01-01
  says:
    offer:
      - Non, vraiment, je ne peux pas avant 20 heures.
max_turns: 16
rubrics:
  - The assistant offers to pass the wish on to staff.
expect: []
outcome:
  inbox:
    - kind: [no_slot, request]
