tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-10-07 11:00
agenda:
  patients:
  - patient: Bruno Lacaze
    phone: 06 39 98 87 43
    birth_date: 1968-10-13
caller:
  number: 06 39 98 87 43
  opening: Bonjour, il me faut quatre séances avec monsieur Garcia, une semaine sur deux, à partir de la semaine prochaine.
  persona: Matter-of-fact.
  goal: 'Your assessment is done. When days come up say "le mardi, et je ne suis pas libre avant 18 h". Before the yes ask
    how long a session lasts.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Bruno Lacaze, born 13 October 1968,
    already a patient. Phone for all: 06 39 98 87 43.

    If a slot does not suit, you only say that it does not; a second unsuitable offer and you give up and hang up. Say each
    wish once, in the quoted words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice, you hang
    up.'
wishes:
  book:
  - patient: Bruno Lacaze
    phone: 06 39 98 87 43
    visit_type: physio
    practitioners:
    - garcia
    sessions: 4
    every_weeks: 2
    first_day: 2026-10-13
    last_day: 2026-10-13
    weekdays:
    - tuesday
    earliest: '18:00'
outcome:
  heard:
  - 30 minutes|demi-heure
