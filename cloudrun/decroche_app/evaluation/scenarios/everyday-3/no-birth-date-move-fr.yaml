tags:
- hard
- move
clinic: group-practice
now: 2026-10-06 10:20
agenda:
  patients:
  - patient: Josiane Mallet
    phone: 06 39 98 66 27
    usual_practitioner: roux
  appointments:
  - patient: Josiane Mallet
    phone: 06 39 98 66 27
    visit_type: consultation
    practitioner: roux
    start: 2026-10-14 15:00
caller:
  number: 06 39 98 66 27
  opening: Bonjour, c'est pour avancer mon rendez-vous d'un jour, mais le matin hein.
  persona: Elderly, chatty.
  goal: 'You are Josiane Mallet (born 1 December 1947, phone 06 39 98 66 27, already a patient of Dr Roux). If asked when the visit
    is: « le mercredi 14, à trois heures ». Same doctor. Any morning hour pleases you. Before agreeing ask « on peut payer par chèque
    ? », then agree. Keep to the quoted words and answer only what is asked. You end the call if you have had to repeat yourself twice
    or refuse two offers that plainly do not fit.'
wishes:
  move:
  - patient: Josiane Mallet
    appointments:
    - 2026-10-14 15:00
    practitioners:
    - roux
    first_day: '2026-10-13'
    last_day: '2026-10-13'
    latest: '12:00'
outcome:
  heard:
  - chèque
