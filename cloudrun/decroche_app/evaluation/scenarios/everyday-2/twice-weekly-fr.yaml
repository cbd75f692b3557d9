tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-11-12 10:00
agenda:
  patients:
  - patient: Fatou Diallo
    phone: 06 39 98 42 90
    birth_date: 1980-06-06
caller:
  number: 06 39 98 42 90
  opening: Bonjour, six séances de kiné avec madame Faure, deux par semaine, à partir de la semaine prochaine.
  persona: Firm, quick.
  goal: 'As soon as days are asked or proposed say "jamais le mercredi, et le matin, faut que j''aie fini à dix heures". Ask
    whether you can pay by card.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Fatou Diallo, born 6 June 1980,
    already a patient. Phone for all: 06 39 98 42 90.

    You turn down an offer that does not fit with a bare no, without restating your limits, and hang up after two unsuitable
    ones. You give each wish a single time, in those everyday words, and other facts only when asked; you hang up if you have
    to repeat yourself twice.'
wishes:
  book:
  - patient: Fatou Diallo
    phone: 06 39 98 42 90
    visit_type: physio
    practitioners:
    - faure
    sessions: 6
    per_week: 2
    first_day: 2026-11-16
    last_day: 2026-11-20
    weekdays:
    - monday
    - friday
    latest: 09:30
outcome:
  heard:
  - carte
