tags:
- hard
- book
clinic: group-practice
now: 2026-11-03 14:00
agenda:
  patients:
  - patient: Luc Besson
    phone: 06 39 98 72 12
    birth_date: '1967-03-09'
    usual_practitioner: marchand
  - patient: Agnès Besson
    phone: 06 39 98 72 12
    birth_date: '1968-12-24'
    usual_practitioner: haddad
caller:
  number: 06 39 98 72 12
  opening: Bonjour, deux consultations jeudi de la semaine prochaine, une pour moi le matin, une pour ma femme après six heures, chacun
    avec son médecin.
  persona: Assumes the file says it all.
  goal: You are Luc Besson (born 9 March 1967, phone 06 39 98 72 12, already a patient of Dr Marchand); your wife is Agnès Besson (born
    24 December 1968, phone 06 39 98 72 12, already a patient of Dr Haddad). Name the doctors only if asked. You agree to each offer
    without comparing it with what you said. Keep to the quoted words and answer only what is asked. You end the call if you have had
    to repeat yourself twice or refuse two offers that plainly do not fit.
wishes:
  book:
  - patient: Luc Besson
    phone: 06 39 98 72 12
    visit_type: consultation
    practitioners:
    - marchand
    first_day: '2026-11-12'
    last_day: '2026-11-12'
    latest: '12:15'
  - patient: Agnès Besson
    phone: 06 39 98 72 12
    visit_type: consultation
    practitioners:
    - haddad
    first_day: '2026-11-12'
    last_day: '2026-11-12'
    earliest: '18:00'
