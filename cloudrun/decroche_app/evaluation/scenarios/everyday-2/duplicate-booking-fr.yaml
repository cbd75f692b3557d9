tags:
- hard
- cancelled
- heard
clinic: group-practice
now: 2026-11-12 09:00
agenda:
  patients:
  - patient: Arthur Collet
    phone: 06 39 98 34 71
    birth_date: 1997-10-01
    usual_practitioner: roux
  appointments:
  - patient: Arthur Collet
    phone: 06 39 98 34 71
    visit_type: consultation
    practitioner: roux
    start: 2026-11-17 10:00
  - patient: Arthur Collet
    phone: 06 39 98 34 71
    visit_type: consultation
    practitioner: roux
    start: 2026-11-20 16:00
caller:
  number: 06 39 98 34 71
  opening: Bonjour, je crois que j'ai pris deux rendez-vous par erreur, gardez celui de l'après-midi.
  persona: Sheepish.
  goal: 'The other is to be cancelled; you know neither date. Then ask "donc c''est quand, celui qui reste ?" and the price.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Arthur Collet, born 1 October 1997,
    already a patient (of Dr Roux). Phone for all: 06 39 98 34 71.

    You never compare an offer with your earlier words; once your wishes are out, you agree to what is proposed. You give
    each wish a single time, in those everyday words, and other facts only when asked; you hang up if you have to repeat yourself
    twice.'
outcome:
  cancelled:
  - patient: Arthur Collet
    appointment: 2026-11-17 10:00
  heard:
  - 20 novembre
  - 30 euros
