tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-11-10 17:00
agenda:
  patients:
  - patient: Mathis Renaud
    phone: 06 39 98 62 23
    birth_date: 2002-02-08
    usual_practitioner: roux
caller:
  number: 06 39 98 62 23
  opening: Bonjour, le docteur Roux demain, c'est possible ? À partir de 16 h, j'ai cours.
  persona: Student, mumbling.
  goal: 'A consultation. When tomorrow is not possible: "ben le prochain jour où elle est là". Your classes are every day
    but you do not say so again. Ask if cards are taken.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Mathis Renaud, born 8 February 2002,
    already a patient (of Dr Roux). Phone for all: 06 39 98 62 23.

    Having said what you need, you assume it was heard and say yes to the slot that follows. Keep to the words quoted, once
    each, and answer only what is asked. The second time you are made to repeat something, you give up and hang up.'
wishes:
  book:
  - patient: Mathis Renaud
    phone: 06 39 98 62 23
    visit_type: consultation
    practitioners:
    - roux
    first_day: 2026-11-12
    earliest: '16:00'
    soonest: true
outcome:
  heard:
  - carte
