tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-11-18 11:00
caller:
  number: 06 39 98 25 89
  opening: Bonjour, un bilan kiné, dès que possible, mais ni le lundi ni le jeudi, et pas aujourd'hui.
  persona: Fussy.
  goal: 'Either physio. Give your name as "Jean-Noël Schmitt, S, C, H, M, I, deux T". Before the yes ask how long to allow.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Jean-Noël Schmitt, born 31 March
    1958, never seen at the practice. Phone for all: 06 39 98 25 89.

    Having said what you need, you assume it was heard and say yes to the slot that follows. Keep to the words quoted, once
    each, and answer only what is asked. The second time you are made to repeat something, you give up and hang up.'
wishes:
  book:
  - patient: Jean-Noël Schmitt
    phone: 06 39 98 25 89
    visit_type: assessment
    birth_date: 1958-03-31
    practitioners:
    - garcia
    - faure
    first_day: 2026-11-19
    weekdays:
    - tuesday
    - wednesday
    - friday
    - saturday
    soonest: true
outcome:
  heard:
  - 45 minutes|trois quarts
