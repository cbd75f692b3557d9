tags:
- hard
- book
clinic: group-practice
now: 2026-11-17 11:00
agenda:
  patients:
  - patient: Laetitia Bonnet
    phone: 06 39 98 83 15
    birth_date: '1987-07-12'
  appointments:
  - patient: Laetitia Bonnet
    phone: 06 39 98 83 15
    visit_type: consultation
    practitioner: haddad
    start: 2026-10-17 10:00
caller:
  number: 06 39 98 83 15
  opening: Bonjour, je voudrais revoir le médecin que j'ai vu le mois dernier, je sais plus son nom. Au plus vite, mais pas le jeudi.
  persona: Vague.
  goal: You are Laetitia Bonnet (born 12 July 1987, phone 06 39 98 83 15, already a patient here). All you recall is that it was a Saturday
    in October; you would not recognise the name. You take the first consultation offered, asking « c'est qui, alors ? ». Keep to the
    quoted words and answer only what is asked. You end the call if you have had to repeat yourself twice or refuse two offers that
    plainly do not fit.
wishes:
  book:
  - patient: Laetitia Bonnet
    phone: 06 39 98 83 15
    visit_type: consultation
    practitioners:
    - haddad
    weekdays:
    - monday
    - tuesday
    - wednesday
    - friday
    - saturday
    soonest: true
outcome:
  heard:
  - Haddad
