tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-10-13 12:00
caller:
  number: +44 7700 900186
  language: en
  opening: Hi, I'd like check-ups for my two little ones, back to back, a week on Saturday.
  persona: Frazzled.
  goal: 'You are their mother Kate and mean 24 October. On time, "nothing before ten". Say "Whitaker, one T". Ask if a buggy
    can get in.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Poppy Whitaker, born 8 March 2021,
    never seen at the practice; Alfie Whitaker, born 3 August 2024, never seen at the practice. Phone for all: +44 7700 900186.

    You turn down an offer that does not fit with a bare no, without restating your limits, and hang up after two unsuitable
    ones. You give each wish a single time, in those everyday words, and other facts only when asked; you hang up if you have
    to repeat yourself twice. You understand no French at all, and hang up if answered twice in French.'
wishes:
  book:
  - patient: Poppy Whitaker
    phone: +44 7700 900186
    visit_type: child
    birth_date: 2021-03-08
    practitioners:
    - haddad
    first_day: 2026-10-24
    last_day: 2026-10-24
    earliest: '10:00'
  - patient: Alfie Whitaker
    phone: +44 7700 900186
    visit_type: child
    birth_date: 2024-08-03
    practitioners:
    - haddad
    first_day: 2026-10-24
    last_day: 2026-10-24
    earliest: '10:00'
    beside_previous: true
outcome:
  heard:
  - wheelchair|wheelchairs|level|ground|step-free|accessible
