tags:
- booking
clinic: group-practice
now: 2026-10-19 08:15
agenda:
  patients:
  - patient: Colette Renaud
    phone: 06 39 98 76 36
    birth_date: 1952-08-03
    usual_practitioner: marchand
  full:
  - day: 2026-10-19
    practitioner: marchand
    hours: 08:30-11:30
caller:
  number: 06 39 98 76 36
  opening: Le docteur Marchand peut me prendre ce matin ? J'ai mal à l'oreille.
  persona: Plaintive.
  goal: 'You are Colette Renaud, born 3 August 1952, phone 06 39 98 76 36; already
    on file at the practice, usual practitioner Dr Marchand. No fever. Earliest today.
    You are calling from 06 39 98 76 36. What you settle on in the end (after any
    refusal or change of mind described above; say it in your own everyday words,
    give exact limits when needed, accept anything inside them and nothing outside):
    Book for Colette Renaud: ordinary consultation, with Dr Marchand, on Monday 19
    October, the very earliest such slot (ask for the earliest and take the first
    offered). You want nothing else.'
wishes:
  book:
  - patient: Colette Renaud
    phone: 06 39 98 76 36
    visit_type: consultation
    practitioners:
    - marchand
    first_day: 2026-10-19
    last_day: 2026-10-19
    soonest: true
