tags:
- hard
- book
clinic: group-practice
now: 2026-10-14 09:00
agenda:
  patients:
  - patient: Oscar Bellamy
    phone: 06 39 98 64 58
    birth_date: '2022-03-05'
    usual_practitioner: haddad
caller:
  number: 06 39 98 64 58
  opening: Hi there, both my kids need their jabs, back to back, on a Saturday, the first one in November.
  persona: Cheery father.
  goal: Your children are Oscar Bellamy (born 5 March 2022, phone 06 39 98 64 58, already a patient of Dr Haddad) and Ivy Bellamy (born
    19 July 2024, phone 06 39 98 64 58, never been to the practice). Only if asked do you say who has been before. Any hour; you trust
    that both are booked. Ask how long each takes before the first yes. Say each wish once, and volunteer nothing that you are not asked.
    Made to repeat yourself twice, or after turning down two unsuitable offers, you hang up. You understand no French at all, and hang
    up if answered twice in French.
  language: en
wishes:
  book:
  - patient: Oscar Bellamy
    phone: 06 39 98 64 58
    visit_type: child
    practitioners:
    - haddad
    first_day: '2026-11-07'
    last_day: '2026-11-07'
  - patient: Ivy Bellamy
    phone: 06 39 98 64 58
    visit_type: child
    practitioners:
    - haddad
    first_day: '2026-11-07'
    last_day: '2026-11-07'
    beside_previous: true
    birth_date: '2024-07-19'
outcome:
  heard:
  - 30 minutes|half an hour
