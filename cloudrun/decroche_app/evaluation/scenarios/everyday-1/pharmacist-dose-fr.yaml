tags:
- message
clinic: group-practice
now: 2026-10-08 11:30
caller:
  number: 01 99 00 21 19
  opening: Pharmacie du Bourg, j'ai une question sur une ordonnance du docteur Roux.
  persona: Professional.
  goal: 'You are Mme Klein. Message: confirm the Levothyrox dose for Paulette Giraud.
    Ring back on 06 39 98 48 30, not this line. Not urgent. You are calling from 01
    99 00 21 19. You want nothing else.'
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - Giraud
    - Levothyrox
    phone: 06 39 98 48 30
