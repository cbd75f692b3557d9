tags:
- hard
- move
- book
- heard
clinic: group-practice
now: 2026-10-08 15:00
agenda:
  patients:
  - patient: Adèle Marin
    phone: 06 39 98 29 27
    birth_date: 2020-01-20
    usual_practitioner: haddad
  - patient: Sacha Marin
    phone: 06 39 98 29 27
    birth_date: 2023-09-05
    usual_practitioner: haddad
  appointments:
  - patient: Adèle Marin
    phone: 06 39 98 29 27
    visit_type: child
    practitioner: haddad
    start: 2026-10-15 16:00
caller:
  number: 06 39 98 29 27
  opening: Bonjour, il faut déplacer la visite d'Adèle au samedi qui suit, et en ajouter une pour son frère juste à côté.
  persona: Lively mother.
  goal: 'You are Julie. Both are children''s check-ups with Dr Haddad. For the time, say "Adèle à dix heures, et Sacha juste
    après". Ask what to bring.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Adèle Marin, born 20 January 2020,
    already a patient (of Dr Haddad); Sacha Marin, born 5 September 2023, already a patient (of Dr Haddad). Phone for all:
    06 39 98 29 27.

    If a slot does not suit, you only say that it does not; a second unsuitable offer and you give up and hang up. Keep to
    the words quoted, once each, and answer only what is asked. The second time you are made to repeat something, you give
    up and hang up.'
wishes:
  move:
  - patient: Adèle Marin
    appointments:
    - 2026-10-15 16:00
    practitioners:
    - haddad
    first_day: 2026-10-17
    last_day: 2026-10-17
    earliest: '10:00'
    latest: '10:00'
  book:
  - patient: Sacha Marin
    phone: 06 39 98 29 27
    visit_type: child
    practitioners:
    - haddad
    first_day: 2026-10-17
    last_day: 2026-10-17
    earliest: '10:30'
    latest: '10:30'
outcome:
  heard:
  - carnet de santé
