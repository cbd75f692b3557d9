tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-10-12 10:00
caller:
  number: +44 7700 900180
  language: en
  opening: Hello, I need a doctor as soon as you can, any day after today, but I can't get there before half four.
  persona: Welsh, quick.
  goal: 'Half four is 16:30. Spell "double L, E, W, E, double L, Y, N". Any doctor. With your yes ask what it costs.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Gareth Llewellyn, born 4 May 1975,
    never seen at the practice. Phone for all: +44 7700 900180.

    Having said what you need, you assume it was heard and say yes to the slot that follows. Keep to the words quoted, once
    each, and answer only what is asked. The second time you are made to repeat something, you give up and hang up. You understand
    no French at all, and hang up if answered twice in French.'
wishes:
  book:
  - patient: Gareth Llewellyn
    phone: +44 7700 900180
    visit_type: consultation
    birth_date: 1975-05-04
    practitioners:
    - roux
    - haddad
    first_day: 2026-10-13
    earliest: '16:30'
    soonest: true
outcome:
  heard:
  - 30 euros
