tags:
- hard
clinic: group-practice
now: 2026-11-17 15:00
caller:
  number: 01 99 00 62 00
  opening: Pharmacie du Bourg, bonjour, c'est pour le docteur Haddad, une ordonnance de madame Yvette Lambert.
  persona: Rapid.
  goal: You are M. Nguyen, pharmacist. Amoxicilline is out of stock and you propose Zinnat; nothing has been dispensed. Give the direct
    line as « 01 99 00 62 18, pardon, 81 à la fin ». Before leaving, ask « il consulte quand, prochainement ? ». Say each wish once,
    and volunteer nothing that you are not asked. Made to repeat yourself twice, or after turning down two unsuitable offers, you hang
    up.
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - Lambert
    - Zinnat
    phone: 01 99 00 62 81
  heard:
  - jeudi
