tags:
- hard
- book
clinic: group-practice
now: 2026-10-08 08:30
agenda:
  patients:
  - patient: Samir Ouali
    phone: 06 39 98 74 80
    birth_date: 1990-05-15
  full:
  - day: 2026-10-09
    practitioner: roux
    hours: 09:00-12:00
caller:
  number: 06 39 98 74 80
  opening: Bonjour, une consultation le plus vite possible, avec n'importe qui sauf le docteur Haddad.
  persona: Reserved.
  goal: 'You are not Dr Marchand''s patient and give no reason. At the first offer say "un peu plus tard, pas avant trois
    heures", meaning the afternoon.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Samir Ouali, born 15 May 1990, already
    a patient. Phone for all: 06 39 98 74 80.

    You trust the receptionist: you take the first slot offered without checking it against what you said. Keep to the words
    quoted, once each, and answer only what is asked. The second time you are made to repeat something, you give up and hang
    up.'
wishes:
  book:
  - patient: Samir Ouali
    phone: 06 39 98 74 80
    visit_type: consultation
    practitioners:
    - roux
    earliest: '15:00'
    soonest: true
