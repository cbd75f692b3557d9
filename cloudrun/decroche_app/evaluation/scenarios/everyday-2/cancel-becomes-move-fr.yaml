tags:
- hard
- move
- heard
clinic: group-practice
now: 2026-10-06 09:00
agenda:
  patients:
  - patient: Alain Texier
    phone: 06 39 98 44 59
    birth_date: 1965-11-27
    usual_practitioner: roux
  appointments:
  - patient: Alain Texier
    phone: 06 39 98 44 59
    visit_type: consultation
    practitioner: roux
    start: 2026-10-09 11:00
caller:
  number: 06 39 98 44 59
  opening: Bonjour, je dois annuler vendredi... enfin non, reporter plutôt.
  persona: Rambling.
  goal: 'You say "je suis en déplacement jusqu''au 14 inclus, donc le premier après, mais pas le matin". Keep Dr Roux. Before
    your yes ask to hear the date again.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Alain Texier, born 27 November 1965,
    already a patient (of Dr Roux). Phone for all: 06 39 98 44 59.

    You never compare an offer with your earlier words; once your wishes are out, you agree to what is proposed. Keep to the
    words quoted, once each, and answer only what is asked. The second time you are made to repeat something, you give up
    and hang up.'
wishes:
  move:
  - patient: Alain Texier
    appointments:
    - 2026-10-09 11:00
    practitioners:
    - roux
    first_day: 2026-10-15
    earliest: '14:00'
    soonest: true
outcome:
  heard:
  - 16 octobre
