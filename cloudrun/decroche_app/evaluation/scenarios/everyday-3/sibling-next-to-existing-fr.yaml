tags:
- hard
- book
clinic: group-practice
now: 2026-10-12 11:00
agenda:
  patients:
  - patient: Lina Boucher
    phone: 06 39 98 36 93
    birth_date: '2018-01-15'
    usual_practitioner: roux
  - patient: Théo Boucher
    phone: 06 39 98 36 93
    birth_date: '2021-06-07'
    usual_practitioner: roux
  appointments:
  - patient: Lina Boucher
    phone: 06 39 98 36 93
    visit_type: consultation
    practitioner: roux
    start: 2026-10-21 16:00
caller:
  number: 06 39 98 36 93
  opening: Ma fille a rendez-vous mercredi 21, vous pourriez prendre son frère juste après ? Une consultation simple.
  persona: Hurried mother.
  goal: Your children are Lina Boucher (born 15 January 2018, phone 06 39 98 36 93, already a patient of Dr Roux) and Théo Boucher (born
    7 June 2021, phone 06 39 98 36 93, already a patient of Dr Roux). You forget the hour of Lina's, which must not move, and trust
    the receptionist. Same doctor. End by asking « donc j'arrive pour quelle heure ? ». Keep to the quoted words and answer only what
    is asked. You end the call if you have had to repeat yourself twice or refuse two offers that plainly do not fit.
wishes:
  book:
  - patient: Théo Boucher
    phone: 06 39 98 36 93
    visit_type: consultation
    practitioners:
    - roux
    first_day: '2026-10-21'
    last_day: '2026-10-21'
    earliest: '16:15'
    latest: '16:15'
outcome:
  heard:
  - 16 heures|16 h|16h
