tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-10-08 09:00
agenda:
  patients:
  - patient: Denis Aubry
    phone: 06 39 98 26 95
    birth_date: 1959-09-09
caller:
  number: 06 39 98 26 95
  opening: Bonjour, cinq séances avec madame Faure, tous les jeudis matin, à partir de la semaine prochaine.
  persona: Stubborn at first.
  goal: 'When you learn that Thursday is not possible with her, ask "elle est là quels jours ?" and then settle: "le vendredi
    alors, le reste ne change pas". You refuse M. Garcia, and afternoons.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Denis Aubry, born 9 September 1959,
    already a patient. Phone for all: 06 39 98 26 95.

    If a slot does not suit, you only say that it does not; a second unsuitable offer and you give up and hang up. Keep to
    the words quoted, once each, and answer only what is asked. The second time you are made to repeat something, you give
    up and hang up.'
wishes:
  book:
  - patient: Denis Aubry
    phone: 06 39 98 26 95
    visit_type: physio
    practitioners:
    - faure
    sessions: 5
    first_day: 2026-10-16
    last_day: 2026-10-16
    weekdays:
    - friday
    latest: '11:45'
outcome:
  heard:
  - mercredi
  - vendredi
