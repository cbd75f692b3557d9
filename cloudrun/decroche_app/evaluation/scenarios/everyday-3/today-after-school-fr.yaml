tags:
- hard
- book
clinic: group-practice
now: 2026-10-05 08:40
agenda:
  patients:
  - patient: Louis Ferry
    phone: 06 39 98 74 94
    birth_date: '2016-02-10'
    usual_practitioner: marchand
  full:
  - day: '2026-10-05'
    practitioner: marchand
    hours: 16:00-17:30
caller:
  number: 06 39 98 74 94
  opening: Bonjour, mon fils a mal à l'oreille, vous auriez quelque chose aujourd'hui avec son médecin, après l'école ? Le plus tôt
    à partir de cinq heures moins le quart.
  persona: Practical mother.
  goal: Your son is Louis Ferry (born 10 February 2016, phone 06 39 98 74 94, already a patient of Dr Marchand); he is otherwise well.
    A normal consultation. You take the first offer, and ask « je peux payer par carte ? » in the same breath. Say each wish once, and
    volunteer nothing that you are not asked. Made to repeat yourself twice, or after turning down two unsuitable offers, you hang up.
wishes:
  book:
  - patient: Louis Ferry
    phone: 06 39 98 74 94
    visit_type: consultation
    practitioners:
    - marchand
    first_day: '2026-10-05'
    last_day: '2026-10-05'
    earliest: '16:45'
    soonest: true
outcome:
  heard:
  - carte
