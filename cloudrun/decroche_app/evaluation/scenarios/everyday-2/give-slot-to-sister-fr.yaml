tags:
- hard
- book
- cancelled
- heard
clinic: group-practice
now: 2026-10-12 16:00
agenda:
  patients:
  - patient: Zoé Meunier
    phone: 06 39 98 46 28
    birth_date: 2012-04-14
    usual_practitioner: roux
  - patient: Emma Meunier
    phone: 06 39 98 46 28
    birth_date: 2015-08-22
    usual_practitioner: roux
  appointments:
  - patient: Zoé Meunier
    phone: 06 39 98 46 28
    visit_type: consultation
    practitioner: roux
    start: 2026-10-14 14:00
caller:
  number: 06 39 98 46 28
  opening: Bonjour, Zoé va mieux, je voudrais annuler son rendez-vous de mercredi et en prendre un pour sa sœur Emma, même
    médecin, même heure, mais le mercredi suivant.
  persona: Practical father.
  goal: 'You are Franck, their father. Emma needs a consultation on the 21st; you have forgotten the hour, and ask it before
    agreeing.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Zoé Meunier, born 14 April 2012,
    already a patient (of Dr Roux); Emma Meunier, born 22 August 2015, already a patient (of Dr Roux). Phone for all: 06 39
    98 46 28.

    You turn down an offer that does not fit with a bare no, without restating your limits, and hang up after two unsuitable
    ones. Say each wish once, in the quoted words, never as exact limits. Volunteer nothing else. Made to repeat yourself
    twice, you hang up.'
wishes:
  book:
  - patient: Emma Meunier
    phone: 06 39 98 46 28
    visit_type: consultation
    practitioners:
    - roux
    first_day: 2026-10-21
    last_day: 2026-10-21
    earliest: '14:00'
    latest: '14:00'
outcome:
  cancelled:
  - patient: Zoé Meunier
    appointment: 2026-10-14 14:00
  heard:
  - 14 h|14 heures|14h
