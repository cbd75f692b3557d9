tags:
- hard
- move
- cancelled
clinic: group-practice
now: 2026-11-04 10:00
agenda:
  patients:
  - patient: Monique Faivre
    phone: 01 99 00 38 28
    birth_date: 1950-02-02
    usual_practitioner: marchand
  - patient: André Faivre
    phone: 01 99 00 38 28
    birth_date: 1947-07-14
    usual_practitioner: marchand
  appointments:
  - patient: Monique Faivre
    phone: 01 99 00 38 28
    visit_type: consultation
    practitioner: marchand
    start: 2026-11-09 15:00
  - patient: André Faivre
    phone: 01 99 00 38 28
    visit_type: consultation
    practitioner: marchand
    start: 2026-11-09 15:15
caller:
  number: 01 99 00 38 28
  opening: Bonjour, on a rendez-vous tous les deux lundi. Celui de mon mari il faut l'annuler, et le mien le mettre au jeudi
    qui suit.
  persona: Talkative retiree.
  goal: 'For yours, same doctor: "à la même heure, ça ira très bien".

    Facts, for when you are asked (you are the first named, unless said otherwise above): Monique Faivre, born 2 February
    1950, already a patient (of Dr Marchand); André Faivre, born 14 July 1947, already a patient (of Dr Marchand). Phone for
    all: 01 99 00 38 28.

    You never compare an offer with your earlier words; once your wishes are out, you agree to what is proposed. Say each
    wish once, in the quoted words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice, you hang
    up.'
wishes:
  move:
  - patient: Monique Faivre
    appointments:
    - 2026-11-09 15:00
    practitioners:
    - marchand
    first_day: 2026-11-12
    last_day: 2026-11-12
    earliest: '15:00'
    latest: '15:00'
outcome:
  cancelled:
  - patient: André Faivre
    appointment: 2026-11-09 15:15
