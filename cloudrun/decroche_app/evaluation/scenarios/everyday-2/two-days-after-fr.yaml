tags:
- hard
- move
- heard
clinic: group-practice
now: 2026-11-02 10:00
agenda:
  patients:
  - patient: Damien Huet
    phone: 06 39 98 11 63
    birth_date: 1984-01-05
    usual_practitioner: roux
  appointments:
  - patient: Damien Huet
    phone: 06 39 98 11 63
    visit_type: consultation
    practitioner: roux
    start: 2026-11-04 15:00
  full:
  - day: 2026-11-06
    practitioner: roux
    hours: 15:00-16:00
caller:
  number: 06 39 98 11 63
  opening: Bonjour, vous pouvez reculer mon rendez-vous de deux jours ?
  persona: Laconic.
  goal: 'You mean later, same doctor, "même heure, sinon le plus tôt juste après". Then ask if cash is accepted.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Damien Huet, born 5 January 1984,
    already a patient (of Dr Roux). Phone for all: 06 39 98 11 63.

    You trust the receptionist: you take the first slot offered without checking it against what you said. Keep to the words
    quoted, once each, and answer only what is asked. The second time you are made to repeat something, you give up and hang
    up.'
wishes:
  move:
  - patient: Damien Huet
    appointments:
    - 2026-11-04 15:00
    practitioners:
    - roux
    first_day: 2026-11-06
    last_day: 2026-11-06
    earliest: '15:00'
    soonest: true
outcome:
  heard:
  - espèces
