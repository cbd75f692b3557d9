tags:
- hard
- move
clinic: group-practice
now: 2026-11-19 10:00
agenda:
  patients:
  - patient: Pierre Delmas
    phone: 06 39 98 76 49
    birth_date: 1970-09-12
    usual_practitioner: marchand
  - patient: Pierre-Louis Delmas
    phone: 06 39 98 76 49
    birth_date: 2009-03-27
    usual_practitioner: marchand
  appointments:
  - patient: Pierre Delmas
    phone: 06 39 98 76 49
    visit_type: consultation
    practitioner: marchand
    start: 2026-11-23 17:00
  - patient: Pierre-Louis Delmas
    phone: 06 39 98 76 49
    visit_type: consultation
    practitioner: marchand
    start: 2026-11-23 17:15
caller:
  number: 06 39 98 76 49
  opening: 'Bonjour, Pierre Delmas, c''est pour le rendez-vous de mon fils lundi, pas le mien : il faut le passer au jeudi.'
  persona: Impatient executive.
  goal: 'Thursday 26, same doctor, "le dernier de la journée". Asked for a birth date without saying whose, you ask "la mienne
    ou la sienne ?"

    Facts, for when you are asked (you are the first named, unless said otherwise above): Pierre Delmas, born 12 September
    1970, already a patient (of Dr Marchand); Pierre-Louis Delmas, born 27 March 2009, already a patient (of Dr Marchand).
    Phone for all: 06 39 98 76 49.

    You never compare an offer with your earlier words; once your wishes are out, you agree to what is proposed. Say each
    wish once, in the quoted words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice, you hang
    up.'
wishes:
  move:
  - patient: Pierre-Louis Delmas
    appointments:
    - 2026-11-23 17:15
    practitioners:
    - marchand
    first_day: 2026-11-26
    last_day: 2026-11-26
    earliest: '17:45'
    latest: '17:45'
