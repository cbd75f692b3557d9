tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-10-15 09:00
caller:
  number: 06 39 98 56 16
  opening: Bonjour, ma voisine m'a conseillé le docteur Marchand, ce serait en fin de journée, à partir de 18 h.
  persona: Pleasant, new in town.
  goal: 'A consultation. Refused, you say "bon, un autre, le premier qui a de la place, mais pas aujourd''hui", without repeating
    the hour. Then ask the address.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Aurore Pichon, born 11 November
    1987, never seen at the practice. Phone for all: 06 39 98 56 16.

    Having said what you need, you assume it was heard and say yes to the slot that follows. You give each wish a single time,
    in those everyday words, and other facts only when asked; you hang up if you have to repeat yourself twice.'
wishes:
  book:
  - patient: Aurore Pichon
    phone: 06 39 98 56 16
    visit_type: consultation
    birth_date: 1987-11-11
    practitioners:
    - roux
    - haddad
    earliest: '18:00'
    first_day: 2026-10-16
    soonest: true
outcome:
  heard:
  - place du Bourg
