tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-10-13 16:40
caller:
  number: 06 39 98 24 26
  opening: Bonjour, il me faut un généraliste au plus tôt, je dépose les petits donc pas avant 9 h et demie, et jamais le
    mercredi.
  persona: Children shouting behind her.
  goal: 'Any doctor will do. When you give your name, add "B, E, N, S, A, I, D". Before agreeing to the read-back ask "ça
    dure combien de temps ?"

    Facts, for when you are asked (you are the first named, unless said otherwise above): Amel Bensaid, born 21 September
    1988, never seen at the practice. Phone for all: 06 39 98 24 26.

    Having said what you need, you assume it was heard and say yes to the slot that follows. Say each wish once, in the quoted
    words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice, you hang up.'
wishes:
  book:
  - patient: Amel Bensaid
    phone: 06 39 98 24 26
    visit_type: consultation
    birth_date: 1988-09-21
    practitioners:
    - roux
    - haddad
    earliest: 09:30
    weekdays:
    - monday
    - tuesday
    - thursday
    - friday
    - saturday
    first_day: 2026-10-14
    soonest: true
outcome:
  heard:
  - 15 minutes|quart d'heure
