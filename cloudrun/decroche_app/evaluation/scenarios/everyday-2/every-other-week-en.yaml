tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-10-06 10:00
agenda:
  patients:
  - patient: Ruth Pemberton
    phone: +44 7700 900184
    birth_date: 1959-04-02
caller:
  number: +44 7700 900184
  language: en
  opening: Good morning, I need three physio sessions with Madame Faure, every other Friday, starting next week.
  persona: Crisp.
  goal: 'When a time comes up: "after lunch, and I must be out of the door by half past three". Ask what to bring.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Ruth Pemberton, born 2 April 1959,
    already a patient. Phone for all: +44 7700 900184.

    You turn down an offer that does not fit with a bare no, without restating your limits, and hang up after two unsuitable
    ones. You give each wish a single time, in those everyday words, and other facts only when asked; you hang up if you have
    to repeat yourself twice. You understand no French at all, and hang up if answered twice in French.'
wishes:
  book:
  - patient: Ruth Pemberton
    phone: +44 7700 900184
    visit_type: physio
    practitioners:
    - faure
    sessions: 3
    every_weeks: 2
    first_day: 2026-10-16
    last_day: 2026-10-16
    weekdays:
    - friday
    earliest: '13:00'
    latest: '15:00'
outcome:
  heard:
  - towel
