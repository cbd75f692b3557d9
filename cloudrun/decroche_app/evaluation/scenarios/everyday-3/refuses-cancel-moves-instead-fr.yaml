tags:
- hard
- move
clinic: group-practice
now: 2026-10-14 15:00
agenda:
  patients:
  - patient: Audrey Maillard
    phone: 06 39 98 67 81
    birth_date: '1988-04-08'
  appointments:
  - patient: Audrey Maillard
    phone: 06 39 98 67 81
    visit_type: gynaecology
    practitioner: lemoine
    start: 2026-10-20 09:30
caller:
  number: 06 39 98 67 81
  opening: Bonjour, je voudrais annuler mon rendez-vous gynéco de mardi.
  persona: Changes her mind.
  goal: You are Audrey Maillard (born 8 April 1988, phone 06 39 98 67 81, already a patient here), booked on 20 October at 9:30. When
    asked to confirm the cancellation say « oui, enfin non, attendez, mettez-le plutôt le vendredi suivant, après midi et demi ». You
    mean the 23rd. Then take the first offer. Keep to the quoted words and answer only what is asked. You end the call if you have had
    to repeat yourself twice or refuse two offers that plainly do not fit.
wishes:
  move:
  - patient: Audrey Maillard
    appointments:
    - 2026-10-20 09:30
    practitioners:
    - lemoine
    first_day: '2026-10-23'
    last_day: '2026-10-23'
    earliest: '12:30'
