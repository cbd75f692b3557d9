tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-11-03 09:00
caller:
  number: +44 7700 900182
  language: en
  opening: Bonjour, sorry, that's all my French. I'm pregnant and need the midwife, the first Friday you have.
  persona: Shy.
  goal: 'A routine pregnancy visit. At the first offer add "not before eleven, mornings are rough". Ask how long it takes
    and what to bring.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Megan Ashworth, born 11 January
    1993, never seen at the practice. Phone for all: +44 7700 900182.

    You never compare an offer with your earlier words; once your wishes are out, you agree to what is proposed. Say each
    wish once, in the quoted words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice, you hang
    up. You understand no French at all, and hang up if answered twice in French.'
wishes:
  book:
  - patient: Megan Ashworth
    phone: +44 7700 900182
    visit_type: pregnancy
    birth_date: 1993-01-11
    practitioners:
    - lemoine
    weekdays:
    - friday
    earliest: '11:00'
    soonest: true
outcome:
  heard:
  - 45 minutes|three quarters
  - scans|scan|ultrasound|ultrasounds
