tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-10-12 11:00
agenda:
  patients:
  - patient: Élodie Charrier
    phone: 06 39 98 82 99
    birth_date: 1986-10-19
    usual_practitioner: haddad
caller:
  number: 06 39 98 82 99
  opening: Bonjour, une consultation pour moi et la visite des un an de mon fils, à la suite, samedi avec le docteur Haddad.
  persona: Busy, warm.
  goal: 'This Saturday. When times come up: "on a bébé nageur, rien avant 10 h et demie". Ask what to bring for the little
    one.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Élodie Charrier, born 19 October
    1986, already a patient (of Dr Haddad); Tom Charrier, born 2 October 2025, never seen at the practice. Phone for all:
    06 39 98 82 99.

    If a slot does not suit, you only say that it does not; a second unsuitable offer and you give up and hang up. You give
    each wish a single time, in those everyday words, and other facts only when asked; you hang up if you have to repeat yourself
    twice.'
wishes:
  book:
  - patient: Élodie Charrier
    phone: 06 39 98 82 99
    visit_type: consultation
    practitioners:
    - haddad
    first_day: 2026-10-17
    last_day: 2026-10-17
    earliest: '10:30'
  - patient: Tom Charrier
    phone: 06 39 98 82 99
    visit_type: child
    birth_date: 2025-10-02
    practitioners:
    - haddad
    first_day: 2026-10-17
    last_day: 2026-10-17
    earliest: '10:30'
    beside_previous: true
outcome:
  heard:
  - carnet de santé
