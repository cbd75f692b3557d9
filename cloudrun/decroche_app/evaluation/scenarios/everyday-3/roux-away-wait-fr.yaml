tags:
- hard
- book
clinic: group-practice
now: 2026-10-23 14:00
agenda:
  patients:
  - patient: Denise Charrier
    phone: 06 39 98 47 70
    birth_date: '1949-07-18'
    usual_practitioner: roux
caller:
  number: 06 39 98 47 70
  opening: Je voudrais le docteur Roux la semaine prochaine, le matin, mais pas avant dix heures à cause du car.
  persona: Gentle, stubborn.
  goal: 'You are Denise Charrier (born 18 July 1949, phone 06 39 98 47 70, already a patient of Dr Roux), for a consultation. Learning
    that the doctor is away, or offered someone else: « j''attendrai son retour, le plus tôt possible, sauf le mardi, c''est le marché
    ». Then take the first offer on trust. Say each wish once, and volunteer nothing that you are not asked. Made to repeat yourself
    twice, or after turning down two unsuitable offers, you hang up.'
wishes:
  book:
  - patient: Denise Charrier
    phone: 06 39 98 47 70
    visit_type: consultation
    practitioners:
    - roux
    first_day: '2026-10-26'
    weekdays:
    - wednesday
    - friday
    earliest: '10:00'
    latest: '12:00'
    soonest: true
