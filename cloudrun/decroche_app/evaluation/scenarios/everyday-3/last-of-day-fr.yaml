tags:
- hard
- book
clinic: group-practice
now: 2026-10-27 10:00
agenda:
  patients:
  - patient: Karim Saidi
    phone: 06 39 98 68 22
    birth_date: '1977-02-13'
    usual_practitioner: haddad
  full:
  - day: '2026-10-29'
    practitioner: haddad
    hours: 19:30-20:00
caller:
  number: 06 39 98 68 22
  opening: Bonjour, jeudi, le tout dernier rendez-vous du docteur Haddad, c'est possible ?
  persona: Driving, short sentences.
  goal: You are Karim Saidi (born 13 February 1977, phone 06 39 98 68 22, already a patient of Dr Haddad); a consultation this Thursday,
    the 29th. You don't know the hours and believe that what is offered is the last. Before saying yes ask « y a où se garer ? ». Say
    each wish once, and volunteer nothing that you are not asked. Made to repeat yourself twice, or after turning down two unsuitable
    offers, you hang up.
wishes:
  book:
  - patient: Karim Saidi
    phone: 06 39 98 68 22
    visit_type: consultation
    practitioners:
    - haddad
    first_day: '2026-10-29'
    last_day: '2026-10-29'
    earliest: '19:15'
    latest: '19:15'
outcome:
  heard:
  - parking
