tags:
- booking
- question
clinic: group-practice
now: 2026-10-05 10:30
agenda:
  patients:
  - patient: Adrien Colin
    phone: 06 39 98 92 83
    birth_date: 1987-04-04
    usual_practitioner: marchand
caller:
  number: 06 39 98 92 83
  opening: Une visio avec le docteur Marchand cette semaine, vers midi, mais pas aujourd'hui.
  persona: At work.
  goal: 'You are Adrien Colin, born 4 April 1987, phone 06 39 98 92 83; already on
    file at the practice, usual practitioner Dr Marchand. Ask the price midway. You
    are calling from 06 39 98 92 83. What you settle on in the end (after any refusal
    or change of mind described above; say it in your own everyday words, give exact
    limits when needed, accept anything inside them and nothing outside): Book for
    Adrien Colin: video consultation, with Dr Marchand, not before Tuesday 6 October,
    not after Thursday 8 October, starting at 11:45 or later, starting at 12:15 at
    the latest. You want nothing else.'
wishes:
  book:
  - patient: Adrien Colin
    phone: 06 39 98 92 83
    visit_type: video
    practitioners:
    - marchand
    first_day: 2026-10-06
    last_day: 2026-10-08
    earliest: '11:45'
    latest: '12:15'
outcome:
  heard:
  - 25 euros
