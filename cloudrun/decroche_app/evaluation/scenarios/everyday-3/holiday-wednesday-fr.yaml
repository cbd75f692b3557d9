tags:
- hard
- book
clinic: group-practice
now: 2026-11-06 10:00
agenda:
  patients:
  - patient: Chloé Navarro
    phone: 06 39 98 40 57
    birth_date: '2001-12-09'
    usual_practitioner: roux
  full:
  - day: '2026-11-18'
    practitioner: roux
    hours: 17:00-17:45
caller:
  number: 06 39 98 40 57
  opening: Le docteur Roux, mercredi prochain, vous avez quelque chose à partir de cinq heures ?
  persona: Young, laconic.
  goal: You are Chloé Navarro (born 9 December 2001, phone 06 39 98 40 57, already a patient of Dr Roux), for a consultation. You have
    not noticed that the 11th is a holiday; told so or offered another day, say « alors le mercredi d'après, le plus tôt possible »
    and take the first offer without minding the hour, which you think is understood. Keep to the quoted words and answer only what
    is asked. You end the call if you have had to repeat yourself twice or refuse two offers that plainly do not fit.
wishes:
  book:
  - patient: Chloé Navarro
    phone: 06 39 98 40 57
    visit_type: consultation
    practitioners:
    - roux
    first_day: '2026-11-18'
    last_day: '2026-11-18'
    earliest: '17:00'
    soonest: true
