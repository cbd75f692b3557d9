tags:
- hard
- move
clinic: group-practice
now: 2026-10-15 09:00
agenda:
  patients:
  - patient: Alain Dupuis
    phone: 06 39 98 35 39
    birth_date: '1962-08-08'
    usual_practitioner: marchand
  appointments:
  - patient: Alain Dupuis
    phone: 06 39 98 35 39
    visit_type: consultation
    practitioner: marchand
    start: 2026-10-20 11:00
caller:
  number: 06 39 98 35 39
  opening: Bonjour, mon rendez-vous de lundi prochain, je voudrais le mettre deux jours plus tard.
  persona: Muddled, good-natured.
  goal: You are Alain Dupuis (born 8 August 1962, phone 06 39 98 35 39, already a patient of Dr Marchand). It is in fact on Tuesday
    20th; when told, « ah oui, bon, deux jours après ça, même heure ». Same doctor, and you trust the answer. Ask the time once more
    just before your yes. Keep to the quoted words and answer only what is asked. You end the call if you have had to repeat yourself
    twice or refuse two offers that plainly do not fit.
wishes:
  move:
  - patient: Alain Dupuis
    appointments:
    - 2026-10-20 11:00
    practitioners:
    - marchand
    first_day: '2026-10-22'
    last_day: '2026-10-22'
    earliest: '11:00'
    latest: '11:00'
outcome:
  heard:
  - 11 heures|11 h|11h
