tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-10-23 17:45
agenda:
  patients:
  - patient: Josiane Petit
    phone: 06 39 98 75 86
    birth_date: 1952-04-25
    usual_practitioner: roux
caller:
  number: 06 39 98 75 86
  opening: Bonjour, je voudrais le docteur Roux la semaine prochaine, pas avant onze heures.
  persona: Chatty and loyal.
  goal: 'A routine consultation. If she is away you want no one else: "alors dès qu''elle rentre". You do not say the hour
    again. Ask what to bring.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Josiane Petit, born 25 April 1952,
    already a patient (of Dr Roux). Phone for all: 06 39 98 75 86.

    You never compare an offer with your earlier words; once your wishes are out, you agree to what is proposed. You give
    each wish a single time, in those everyday words, and other facts only when asked; you hang up if you have to repeat yourself
    twice.'
wishes:
  book:
  - patient: Josiane Petit
    phone: 06 39 98 75 86
    visit_type: consultation
    practitioners:
    - roux
    first_day: 2026-10-26
    earliest: '11:00'
    soonest: true
outcome:
  heard:
  - carte Vitale
