tags:
- hard
- book
clinic: group-practice
now: 2026-10-06 11:00
caller:
  number: 06 39 98 77 30
  opening: Bonjour, on m'a recommandé le docteur Marchand. Je ne peux que le lundi ou le jeudi, à partir de sept heures du soir.
  persona: Formal.
  goal: 'You are Victor Schmitt (born 31 March 1973, phone 06 39 98 77 30, never been to the practice); « Schmitt, S-C-H, deux T ».
    On being refused him: « un autre médecin alors, dès que possible ». You take the first consultation offered, trusting that your
    hours were noted. Keep to the quoted words and answer only what is asked. You end the call if you have had to repeat yourself twice
    or refuse two offers that plainly do not fit.'
agenda:
  full:
  - day: '2026-10-08'
    practitioner: haddad
    hours: 18:00-20:00
wishes:
  book:
  - patient: Victor Schmitt
    phone: 06 39 98 77 30
    visit_type: consultation
    practitioners:
    - roux
    - haddad
    weekdays:
    - monday
    - thursday
    earliest: '19:00'
    soonest: true
    birth_date: '1973-03-31'
