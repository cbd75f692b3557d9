tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-11-12 11:00
agenda:
  patients:
  - patient: Tom Radcliffe
    phone: 06 39 98 38 09
    birth_date: 1986-03-17
  appointments:
  - patient: Tom Radcliffe
    phone: 06 39 98 38 09
    visit_type: physio
    practitioner: garcia
    start: 2026-11-10 18:00
caller:
  number: 06 39 98 38 09
  language: en
  opening: Hi, can I have the same again next week? Same chap, same day and time.
  persona: Matey.
  goal: 'You had one physio session on Tuesday evening and recall neither name nor exact hour. Just the one. Ask how long
    it is before saying yes.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Tom Radcliffe, born 17 March 1986,
    already a patient. Phone for all: 06 39 98 38 09.

    You trust the receptionist: you take the first slot offered without checking it against what you said. You give each wish
    a single time, in those everyday words, and other facts only when asked; you hang up if you have to repeat yourself twice.
    You understand no French at all, and hang up if answered twice in French.'
wishes:
  book:
  - patient: Tom Radcliffe
    phone: 06 39 98 38 09
    visit_type: physio
    practitioners:
    - garcia
    first_day: 2026-11-17
    last_day: 2026-11-17
    earliest: '18:00'
    latest: '18:00'
outcome:
  heard:
  - 30 minutes|half an hour
