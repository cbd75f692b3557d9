tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-10-21 10:00
agenda:
  patients:
  - patient: Oliver Stanton
    phone: 06 39 98 59 48
    birth_date: 1991-09-29
caller:
  number: 06 39 98 59 48
  language: en
  opening: Hi, which of your doctors works latest on a Thursday?
  persona: Dry, efficient.
  goal: 'Given the name: "his very last slot next week''s Thursday, then", the 29th, for a consultation. Ask whether cards
    are taken.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Oliver Stanton, born 29 September
    1991, already a patient. Phone for all: 06 39 98 59 48.

    You trust the receptionist: you take the first slot offered without checking it against what you said. Keep to the words
    quoted, once each, and answer only what is asked. The second time you are made to repeat something, you give up and hang
    up. You understand no French at all, and hang up if answered twice in French.'
wishes:
  book:
  - patient: Oliver Stanton
    phone: 06 39 98 59 48
    visit_type: consultation
    practitioners:
    - haddad
    first_day: 2026-10-29
    last_day: 2026-10-29
    earliest: '19:45'
    latest: '19:45'
outcome:
  heard:
  - Haddad
  - card
