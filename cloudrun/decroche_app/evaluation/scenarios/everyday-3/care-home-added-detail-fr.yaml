tags:
- hard
clinic: group-practice
now: 2026-11-25 10:00
caller:
  number: 01 99 00 70 20
  opening: Bonjour, l'EHPAD Les Tilleuls, il faudrait que le docteur Marchand passe voir madame Germaine Rolland dans la semaine, rien
    d'urgent.
  persona: Interrupted by colleagues.
  goal: 'You are Fatou, the nurse. It is to review her Lasilix. Number 01 99 00 70 20. Just as the message is being confirmed: « elle
    a changé de chambre, c''est la 114 maintenant, notez-le ». You never restate your wishes as exact limits, and give details only
    when asked. A second forced repetition, or a second offer that ignores what you said, and you give up and hang up.'
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    - home_visit
    mentions:
    - Rolland
    - '114'
    phone: 01 99 00 70 20
