tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-10-22 14:00
agenda:
  patients:
  - patient: Isabelle Costa
    phone: 06 39 98 90 75
    birth_date: 1972-10-03
    usual_practitioner: lemoine
caller:
  number: 06 39 98 90 75
  opening: Bonjour, c'est pour un contrôle de stérilet, le premier mardi où il y a de la place.
  persona: Says yes before thinking.
  goal: 'To the first offer: "oui, très bien, mais l''après-midi". To the next: "d''accord, mais la semaine d''après". Take
    the one that follows, asking how long it lasts.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Isabelle Costa, born 3 October 1972,
    already a patient (of Mme Lemoine). Phone for all: 06 39 98 90 75.

    You trust the receptionist: you take the first slot offered without checking it against what you said. You give each wish
    a single time, in those everyday words, and other facts only when asked; you hang up if you have to repeat yourself twice.'
wishes:
  book:
  - patient: Isabelle Costa
    phone: 06 39 98 90 75
    visit_type: gynaecology
    practitioners:
    - lemoine
    first_day: 2026-11-03
    last_day: 2026-11-03
    earliest: '13:00'
    soonest: true
outcome:
  heard:
  - 30 minutes|demi-heure
