tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-11-16 15:00
caller:
  number: +44 7700 900195
  language: en
  opening: Hello, I need a physio assessment, have you anything on Thursday?
  persona: Polite, dithering.
  goal: 'Either physio. To the offer say "hmm, what about the day after, the earliest after lunch, from two?" Give your birth
    date as "seventh of the twelfth, ninety-eight". Ask if you need a prescription.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Chloe Fairbairn, born 7 December
    1998, never seen at the practice. Phone for all: +44 7700 900195.

    Having said what you need, you assume it was heard and say yes to the slot that follows. You give each wish a single time,
    in those everyday words, and other facts only when asked; you hang up if you have to repeat yourself twice. You understand
    no French at all, and hang up if answered twice in French.'
wishes:
  book:
  - patient: Chloe Fairbairn
    phone: +44 7700 900195
    visit_type: assessment
    birth_date: 1998-12-07
    practitioners:
    - faure
    first_day: 2026-11-20
    last_day: 2026-11-20
    earliest: '14:00'
    soonest: true
outcome:
  heard:
  - prescription
