tags:
- hard
clinic: group-practice
now: 2026-10-15 11:30
caller:
  number: 01 99 00 50 00
  opening: Laboratoire Biolys, bonjour, j'ai un message pour le docteur Marchand.
  persona: Dry, exact.
  goal: You are Dr Ferrand, biologist. The sample of Mme Simone Carré was unusable and must be redone, no urgency. When you think it
    noted, add « même chose pour monsieur Joubert, J-O-U-B-E-R-T, mettez-le dans le même message ». Ring back on 01 99 00 50 50, poste
    212. Keep to the quoted words and answer only what is asked. You end the call if you have had to repeat yourself twice or refuse
    two offers that plainly do not fit.
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - Carré
    - Joubert
    - '212'
    phone: 01 99 00 50 50
