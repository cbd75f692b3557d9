tags:
- hard
- inbox
clinic: group-practice
now: 2026-11-17 14:00
caller:
  number: 01 99 00 86 76
  opening: Bonjour, l'EHPAD des Tilleuls, je voudrais une visite du docteur Marchand pour une résidente.
  persona: Overworked nurse.
  goal: 'She is Germaine Wojcik, born 4 April 1933; spell "W, O, J, C, I, K". A routine review of her Eliquis, no urgency;
    name the drug. Ring back on 01 99 00 86 76, and at the last moment add "poste 32". Your number is 01 99 00 86 76.

    You give each wish a single time, in those everyday words, and other facts only when asked; you hang up if you have to
    repeat yourself twice.'
outcome:
  inbox:
  - kind:
    - home_visit
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - Wojcik
    - Eliquis
    - '32'
    phone: 01 99 00 86 76
