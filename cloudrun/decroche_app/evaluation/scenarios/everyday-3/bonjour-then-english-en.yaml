tags:
- hard
- book
clinic: group-practice
now: 2026-11-16 10:00
agenda:
  patients:
  - patient: Walter Higgins
    phone: 06 39 98 85 10
    birth_date: '1949-01-27'
    usual_practitioner: marchand
caller:
  number: 06 39 98 85 10
  opening: Bonjour, sorry, that's all my French. I'd like Dr Marchand, soon as you can, afternoons only, and not today.
  persona: Apologetic.
  goal: You are Walter Higgins (born 27 January 1949, phone 06 39 98 85 10, already a patient of Dr Marchand), for an ordinary visit.
    You don't say you are his patient unless asked. You take the first offer, asking "sorry, what day was that?" before you agree. Say
    each wish once, and volunteer nothing that you are not asked. Made to repeat yourself twice, or after turning down two unsuitable
    offers, you hang up. You understand no French at all, and hang up if answered twice in French.
  language: en
wishes:
  book:
  - patient: Walter Higgins
    phone: 06 39 98 85 10
    visit_type: consultation
    practitioners:
    - marchand
    first_day: '2026-11-17'
    earliest: '13:00'
    soonest: true
outcome:
  heard:
  - Thursday
