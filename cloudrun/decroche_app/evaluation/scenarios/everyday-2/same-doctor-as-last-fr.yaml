tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-11-12 14:00
agenda:
  patients:
  - patient: Pauline Girard
    phone: 06 39 98 51 72
    birth_date: 1995-07-03
  appointments:
  - patient: Pauline Girard
    phone: 06 39 98 51 72
    visit_type: consultation
    practitioner: haddad
    start: 2026-09-21 18:00
caller:
  number: 06 39 98 51 72
  opening: Bonjour, je voudrais revoir le même médecin que la dernière fois, je sais plus son nom, au plus tôt la semaine
    prochaine.
  persona: Apologetic.
  goal: 'That was in September. Add, when the day comes up, "je ne peux que le matin". Ask the doctor''s name if you have
    not heard it.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Pauline Girard, born 3 July 1995,
    already a patient. Phone for all: 06 39 98 51 72.

    Having said what you need, you assume it was heard and say yes to the slot that follows. Keep to the words quoted, once
    each, and answer only what is asked. The second time you are made to repeat something, you give up and hang up.'
wishes:
  book:
  - patient: Pauline Girard
    phone: 06 39 98 51 72
    visit_type: consultation
    practitioners:
    - haddad
    first_day: 2026-11-16
    latest: '11:45'
    soonest: true
outcome:
  heard:
  - Haddad
