tags:
- hard
- inbox
- heard
clinic: group-practice
now: 2026-11-02 08:30
caller:
  number: 06 39 98 79 24
  opening: Bonjour, Karine, infirmière libérale, j'ai deux choses pour le docteur Marchand.
  persona: Fast, in her car.
  goal: 'First, Mme Bouvier needs her Lovenox prescription renewed. Second, once the first is taken, M. Rigal needs one for
    dressings. Nothing urgent. You are to be rung on this mobile. Say both within the one message, then ask whether he is
    in on Wednesday. Your number is 06 39 98 79 24.

    You give each wish a single time, in those everyday words, and other facts only when asked; you hang up if you have to
    repeat yourself twice.'
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - Bouvier
    - Lovenox
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    optional: true
  heard:
  - jeudi|mardi|pas le mercredi
