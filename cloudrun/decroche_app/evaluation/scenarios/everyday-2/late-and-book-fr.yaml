tags:
- hard
- book
- inbox
clinic: group-practice
now: 2026-10-13 09:10
agenda:
  patients:
  - patient: Inès Tessier
    phone: 06 39 98 21 51
    birth_date: 1994-05-07
    usual_practitioner: roux
  appointments:
  - patient: Inès Tessier
    phone: 06 39 98 21 51
    visit_type: consultation
    practitioner: roux
    start: 2026-10-13 09:30
caller:
  number: 06 39 98 21 51
  opening: Bonjour, j'aurai dix minutes de retard chez le docteur Roux, et tant que je vous ai il me faudrait la sage-femme
    pour ma contraception.
  persona: Breathless, walking.
  goal: 'Today''s appointment stays, and the doctor should be told. For the midwife: "le premier vendredi de novembre, le
    plus tôt possible".

    Facts, for when you are asked (you are the first named, unless said otherwise above): Inès Tessier, born 7 May 1994, already
    a patient (of Dr Roux). Phone for all: 06 39 98 21 51.

    You trust the receptionist: you take the first slot offered without checking it against what you said. Say each wish once,
    in the quoted words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice, you hang up.'
wishes:
  book:
  - patient: Inès Tessier
    phone: 06 39 98 21 51
    visit_type: gynaecology
    practitioners:
    - lemoine
    first_day: 2026-11-06
    last_day: 2026-11-06
    soonest: true
outcome:
  inbox:
  - kind:
    - late
    - message
    - call_back
    - request
    - no_slot
    - follow_up
