tags:
- hard
- move
- heard
clinic: group-practice
now: 2026-11-03 11:00
agenda:
  patients:
  - patient: Odile Vasseur
    phone: 06 39 98 38 52
    birth_date: 1955-06-17
    usual_practitioner: marchand
  appointments:
  - patient: Odile Vasseur
    phone: 06 39 98 38 52
    visit_type: consultation
    practitioner: marchand
    start: 2026-11-05 15:15
caller:
  number: 06 39 98 38 52
  opening: Bonjour, mon rendez-vous de jeudi, vous pouvez me le repousser de quinze jours, même heure ?
  persona: Polite, old-fashioned.
  goal: 'You mean Thursday 19 November, same doctor; you have forgotten the hour and ask "c''était à quelle heure déjà ?"
    before agreeing.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Odile Vasseur, born 17 June 1955,
    already a patient (of Dr Marchand). Phone for all: 06 39 98 38 52.

    You turn down an offer that does not fit with a bare no, without restating your limits, and hang up after two unsuitable
    ones. You give each wish a single time, in those everyday words, and other facts only when asked; you hang up if you have
    to repeat yourself twice.'
wishes:
  move:
  - patient: Odile Vasseur
    appointments:
    - 2026-11-05 15:15
    practitioners:
    - marchand
    first_day: 2026-11-19
    last_day: 2026-11-19
    earliest: '15:15'
    latest: '15:15'
outcome:
  heard:
  - 15 h 15|15 heures 15|15h15|et quart
