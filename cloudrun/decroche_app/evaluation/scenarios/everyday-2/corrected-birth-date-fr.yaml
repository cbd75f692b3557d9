tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-10-22 10:00
caller:
  number: 06 39 98 61 60
  opening: Bonjour, je voudrais un frottis, le plus tôt possible, mais un vendredi et pas avant midi.
  persona: Nervous, corrects herself.
  goal: 'For your birth date say "le 12 juillet, euh non, juin, 96". Spell "K, E, R, B, R, A, T". With your yes ask if you
    need a prescription.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Maëlys Kerbrat, born 12 June 1996,
    never seen at the practice. Phone for all: 06 39 98 61 60.

    Having said what you need, you assume it was heard and say yes to the slot that follows. Say each wish once, in the quoted
    words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice, you hang up.'
wishes:
  book:
  - patient: Maëlys Kerbrat
    phone: 06 39 98 61 60
    visit_type: gynaecology
    birth_date: 1996-06-12
    practitioners:
    - lemoine
    weekdays:
    - friday
    earliest: '12:00'
    soonest: true
outcome:
  heard:
  - ordonnance
