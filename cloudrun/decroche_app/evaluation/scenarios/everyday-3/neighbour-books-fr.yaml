tags:
- hard
- book
clinic: group-practice
now: 2026-11-23 10:00
agenda:
  patients:
  - patient: Raymonde Petitjean
    phone: 01 99 00 19 19
    birth_date: '1941-03-18'
    usual_practitioner: roux
caller:
  number: 06 39 98 05 06
  opening: Bonjour, j'appelle pour ma voisine, il lui faut le docteur Roux cette semaine. C'est moi qui la conduis, et je ne peux que
    l'après-midi, sauf mardi et mercredi.
  persona: Helpful.
  goal: You are Mme Blanc, neighbour of Raymonde Petitjean (born 18 March 1941, phone 01 99 00 19 19, already a patient of Dr Roux).
    For her file give her landline, not your own number. An ordinary consultation; accept the first offer on trust and ask about parking
    as you do. You never restate your wishes as exact limits, and give details only when asked. A second forced repetition, or a second
    offer that ignores what you said, and you give up and hang up.
wishes:
  book:
  - patient: Raymonde Petitjean
    phone: 01 99 00 19 19
    visit_type: consultation
    practitioners:
    - roux
    first_day: '2026-11-27'
    last_day: '2026-11-27'
    earliest: '12:00'
outcome:
  heard:
  - parking
