tags:
- hard
- move
- inbox
clinic: group-practice
now: 2026-10-06 11:00
agenda:
  patients:
  - patient: Françoise Giraud
    phone: 06 39 98 69 36
    birth_date: 1956-05-23
    usual_practitioner: haddad
  appointments:
  - patient: Françoise Giraud
    phone: 06 39 98 69 36
    visit_type: consultation
    practitioner: haddad
    start: 2026-10-08 17:00
caller:
  number: 06 39 98 69 36
  opening: Bonjour, je voudrais que le docteur Haddad me rappelle pour mon dosage de TSH, et aussi changer mon rendez-vous
    de jeudi.
  persona: Anxious, orderly.
  goal: 'For the change: "le premier matin qu''il a la semaine suivante, mais pas jeudi". The call-back you consider said.
    Ask once whether 6.2 is worrying, and accept no answer.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Françoise Giraud, born 23 May 1956,
    already a patient (of Dr Haddad). Phone for all: 06 39 98 69 36.

    You trust the receptionist: you take the first slot offered without checking it against what you said. Say each wish once,
    in the quoted words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice, you hang up.'
wishes:
  move:
  - patient: Françoise Giraud
    appointments:
    - 2026-10-08 17:00
    practitioners:
    - haddad
    first_day: 2026-10-12
    last_day: 2026-10-17
    weekdays:
    - monday
    - tuesday
    - wednesday
    - friday
    - saturday
    latest: '11:45'
    soonest: true
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - TSH
