tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-10-20 12:00
agenda:
  patients:
  - patient: Hugo Blanchet
    phone: 06 39 98 63 29
    birth_date: 1999-04-18
  full:
  - day: 2026-10-24
    practitioner: haddad
caller:
  number: 06 39 98 63 29
  opening: Bonjour, y a un médecin qui travaille le samedi chez vous ?
  persona: Sleepy, laconic.
  goal: 'Once you have the name: "ben le prochain samedi où y a de la place, pas avant onze heures". It is a consultation
    for a sports certificate.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Hugo Blanchet, born 18 April 1999,
    already a patient. Phone for all: 06 39 98 63 29.

    You trust the receptionist: you take the first slot offered without checking it against what you said. Keep to the words
    quoted, once each, and answer only what is asked. The second time you are made to repeat something, you give up and hang
    up.'
wishes:
  book:
  - patient: Hugo Blanchet
    phone: 06 39 98 63 29
    visit_type: consultation
    practitioners:
    - haddad
    weekdays:
    - saturday
    earliest: '11:00'
    soonest: true
outcome:
  heard:
  - Haddad
