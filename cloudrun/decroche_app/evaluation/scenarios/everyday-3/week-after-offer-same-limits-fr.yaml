tags:
- hard
- book
clinic: group-practice
now: 2026-11-05 10:00
agenda:
  patients:
  - patient: Cédric Lamy
    phone: 06 39 98 15 54
    birth_date: '1984-08-25'
    usual_practitioner: marchand
  full:
  - day: '2026-11-23'
    practitioner: marchand
    hours: 17:30-18:30
caller:
  number: 06 39 98 15 54
  opening: Bonjour, le docteur Marchand, un lundi, le plus tôt que vous avez à partir de 18 heures.
  persona: Consults his diary aloud.
  goal: You are Cédric Lamy (born 25 August 1984, phone 06 39 98 15 54, already a patient of Dr Marchand), for a consultation, and say
    that you are his patient only if asked. To the first offer reply « mmh, deux semaines plus tard plutôt ». Take what comes next unchecked.
    Keep to the quoted words and answer only what is asked. You end the call if you have had to repeat yourself twice or refuse two
    offers that plainly do not fit.
wishes:
  book:
  - patient: Cédric Lamy
    phone: 06 39 98 15 54
    visit_type: consultation
    practitioners:
    - marchand
    first_day: '2026-11-23'
    last_day: '2026-11-23'
    earliest: '18:00'
    soonest: true
