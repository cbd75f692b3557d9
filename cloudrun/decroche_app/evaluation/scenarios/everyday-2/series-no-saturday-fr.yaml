tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-10-14 16:00
agenda:
  patients:
  - patient: Yann Cadiou
    phone: 06 39 98 48 97
    birth_date: 1981-12-19
caller:
  number: 06 39 98 48 97
  opening: Bonjour, trois séances de kiné le samedi, une par semaine, dès la semaine prochaine.
  persona: Disappointed easily.
  goal: 'When Saturday proves impossible: "alors en semaine, mais à sept heures du soir, pas avant". Any physio, any such
    day. Ask what to bring.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Yann Cadiou, born 19 December 1981,
    already a patient. Phone for all: 06 39 98 48 97.

    If a slot does not suit, you only say that it does not; a second unsuitable offer and you give up and hang up. Keep to
    the words quoted, once each, and answer only what is asked. The second time you are made to repeat something, you give
    up and hang up.'
wishes:
  book:
  - patient: Yann Cadiou
    phone: 06 39 98 48 97
    visit_type: physio
    practitioners:
    - garcia
    sessions: 3
    first_day: 2026-10-19
    last_day: 2026-10-24
    earliest: '19:00'
outcome:
  heard:
  - serviette
