tags:
- hard
- book
clinic: group-practice
now: 2026-10-20 16:00
agenda:
  patients:
  - patient: Gaëlle Simonet
    phone: 06 39 98 62 63
    birth_date: '1990-06-09'
  full:
  - day: '2026-10-22'
    practitioner: garcia
    hours: 09:00-10:30
caller:
  number: 06 39 98 62 63
  opening: Bonjour, une séance de kiné après-demain, une seule, le matin mais pas aux aurores.
  persona: Breezy.
  goal: You are Gaëlle Simonet (born 9 June 1990, phone 06 39 98 62 63, already a patient here), assessment done, any physio. You would
    turn down anything before nine with « c'est un peu tôt », and take any later morning time. Say « oui, et au fait il travaille le
    mardi aussi ? » to confirm. Keep to the quoted words and answer only what is asked. You end the call if you have had to repeat yourself
    twice or refuse two offers that plainly do not fit.
wishes:
  book:
  - patient: Gaëlle Simonet
    phone: 06 39 98 62 63
    visit_type: physio
    practitioners:
    - garcia
    first_day: '2026-10-22'
    last_day: '2026-10-22'
    earliest: 09:00
    latest: '12:00'
outcome:
  heard:
  - mardi
