tags:
- hard
- move
clinic: group-practice
now: 2026-10-09 14:00
agenda:
  patients:
  - patient: Gabin Leroy
    phone: 06 39 98 13 59
    birth_date: '2025-11-02'
    usual_practitioner: haddad
  appointments:
  - patient: Gabin Leroy
    phone: 06 39 98 13 59
    visit_type: consultation
    practitioner: haddad
    start: 2026-10-15 09:00
caller:
  number: 06 39 98 13 59
  opening: J'ai pris une consultation simple pour mon fils le 15, mais en fait c'est pour ses vaccins, et faudrait que ce soit le lendemain.
  persona: Apologetic.
  goal: You are the mother of Gabin Leroy (born 2 November 2025, phone 06 39 98 13 59, already a patient of Dr Haddad). Dr Haddad again.
    At the first offer before ten say « pas avant dix heures, il dort ». You then say yes without checking, and ask how long it takes.
    You never restate your wishes as exact limits, and give details only when asked. A second forced repetition, or a second offer that
    ignores what you said, and you give up and hang up.
wishes:
  move:
  - patient: Gabin Leroy
    appointments:
    - 2026-10-15 09:00
    practitioners:
    - haddad
    first_day: '2026-10-16'
    last_day: '2026-10-16'
    earliest: '10:00'
    visit_type: child
outcome:
  heard:
  - 30 minutes|demi-heure
