tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-10-19 10:00
agenda:
  patients:
  - patient: Gilles Maurel
    phone: 06 39 98 31 39
    birth_date: 1961-01-30
    usual_practitioner: roux
  full:
  - day: 2026-10-21
    practitioner: roux
    hours: 08:30-10:00
caller:
  number: 06 39 98 31 39
  opening: Bonjour, je voudrais voir le docteur Roux demain matin.
  persona: Slow, thinks aloud.
  goal: 'Hearing the offer for tomorrow, you remember the plumber: "ah non, plutôt le lendemain, le plus tôt que vous avez".
    Then ask where to leave the car.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Gilles Maurel, born 30 January 1961,
    already a patient (of Dr Roux). Phone for all: 06 39 98 31 39.

    You trust the receptionist: you take the first slot offered without checking it against what you said. You give each wish
    a single time, in those everyday words, and other facts only when asked; you hang up if you have to repeat yourself twice.'
wishes:
  book:
  - patient: Gilles Maurel
    phone: 06 39 98 31 39
    visit_type: consultation
    practitioners:
    - roux
    first_day: 2026-10-21
    last_day: 2026-10-21
    soonest: true
outcome:
  heard:
  - derrière
