tags:
- hard
- move
- heard
clinic: group-practice
now: 2026-10-27 10:00
agenda:
  patients:
  - patient: Camille Roussel
    phone: 06 39 98 96 25
    birth_date: 1991-08-30
    birth_name: Lenoir
  appointments:
  - patient: Camille Roussel
    phone: 06 39 98 96 25
    visit_type: pregnancy
    practitioner: lemoine
    start: 2026-11-03 10:00
caller:
  number: 06 39 98 96 25
  opening: Bonjour, c'est madame Lenoir, je dois décaler mon suivi de grossesse au vendredi de la même semaine.
  persona: Gentle, distracted.
  goal: 'You give your name as Camille Lenoir, your birth name; Roussel only if they cannot find you. About the time: "le
    plus tôt à partir de onze heures". Ask how long it takes.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Camille Roussel, born 30 August
    1991, already a patient. Phone for all: 06 39 98 96 25.

    You never compare an offer with your earlier words; once your wishes are out, you agree to what is proposed. Keep to the
    words quoted, once each, and answer only what is asked. The second time you are made to repeat something, you give up
    and hang up.'
wishes:
  move:
  - patient: Camille Roussel
    appointments:
    - 2026-11-03 10:00
    practitioners:
    - lemoine
    first_day: 2026-11-06
    last_day: 2026-11-06
    earliest: '11:00'
    soonest: true
outcome:
  heard:
  - 45 minutes|trois quarts
