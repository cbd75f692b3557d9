tags:
- hard
- move
- heard
clinic: group-practice
now: 2026-10-14 09:00
agenda:
  patients:
  - patient: Lucie Barbier
    phone: 06 39 98 52 78
    birth_date: 1993-02-14
    usual_practitioner: roux
  appointments:
  - patient: Lucie Barbier
    phone: 06 39 98 52 78
    visit_type: consultation
    practitioner: roux
    start: 2026-10-16 10:00
caller:
  number: 06 39 98 52 78
  opening: Bonjour, je ne pourrai pas me déplacer vendredi, on peut faire ça en visio, et plutôt le mardi d'après ?
  persona: Quick, on a train.
  goal: 'Keep Dr Roux. At the first question or offer about the time say "le premier créneau après le déjeuner, à partir de
    14 h". With your yes: "et je me connecte comment ?"

    Facts, for when you are asked (you are the first named, unless said otherwise above): Lucie Barbier, born 14 February
    1993, already a patient (of Dr Roux). Phone for all: 06 39 98 52 78.

    You trust the receptionist: you take the first slot offered without checking it against what you said. Keep to the words
    quoted, once each, and answer only what is asked. The second time you are made to repeat something, you give up and hang
    up.'
wishes:
  move:
  - patient: Lucie Barbier
    appointments:
    - 2026-10-16 10:00
    practitioners:
    - roux
    visit_type: video
    first_day: 2026-10-20
    last_day: 2026-10-20
    earliest: '14:00'
    latest: '14:00'
outcome:
  heard:
  - lien
