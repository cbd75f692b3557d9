tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-10-07 14:00
agenda:
  patients:
  - patient: Salomé Weiss
    phone: 06 39 98 18 76
    birth_date: 1992-12-12
    usual_practitioner: lemoine
caller:
  number: 06 39 98 18 76
  opening: Bonjour, je voudrais poser mes deux prochains suivis de grossesse, le mardi 20 et puis quatre semaines après.
  persona: Organised.
  goal: 'Both on those Tuesdays. At the first talk of time say "toujours après 16 h", meant for both, and never again. Ask
    what to bring.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Salomé Weiss, born 12 December 1992,
    already a patient (of Mme Lemoine). Phone for all: 06 39 98 18 76.

    You turn down an offer that does not fit with a bare no, without restating your limits, and hang up after two unsuitable
    ones. Keep to the words quoted, once each, and answer only what is asked. The second time you are made to repeat something,
    you give up and hang up.'
wishes:
  book:
  - patient: Salomé Weiss
    phone: 06 39 98 18 76
    visit_type: pregnancy
    practitioners:
    - lemoine
    first_day: 2026-10-20
    last_day: 2026-10-20
    earliest: '16:00'
  - patient: Salomé Weiss
    phone: 06 39 98 18 76
    visit_type: pregnancy
    practitioners:
    - lemoine
    first_day: 2026-11-17
    last_day: 2026-11-17
    earliest: '16:00'
outcome:
  heard:
  - échographies
