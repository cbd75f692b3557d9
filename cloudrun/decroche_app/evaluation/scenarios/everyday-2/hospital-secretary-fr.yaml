tags:
- hard
- inbox
clinic: group-practice
now: 2026-11-24 10:00
caller:
  number: 01 99 00 59 49
  opening: Bonjour, secrétariat de cardiologie de l'hôpital, le docteur Weber voudrait parler au docteur Roux, vous me la
    passez ?
  persona: Assured.
  goal: 'Insist once on being put through, then leave a message about the patient Étienne Maillard, not urgent: 01 99 00 59
    49, "poste 5307". At the read-back correct it: "pardon, 5370". Your number is 01 99 00 59 49.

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
    - Weber
    - Maillard
    - '5370'
    phone: 01 99 00 59 49
