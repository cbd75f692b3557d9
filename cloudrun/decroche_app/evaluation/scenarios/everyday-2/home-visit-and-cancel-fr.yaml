tags:
- hard
- cancelled
- inbox
clinic: group-practice
now: 2026-11-17 09:00
agenda:
  patients:
  - patient: Simone Arnaud
    phone: 01 99 00 56 46
    birth_date: 1936-01-12
    usual_practitioner: marchand
  appointments:
  - patient: Simone Arnaud
    phone: 01 99 00 56 46
    visit_type: consultation
    practitioner: marchand
    start: 2026-11-19 10:30
caller:
  number: 01 99 00 56 46
  opening: Bonjour, je ne pourrai pas venir jeudi avec ma hanche, il faudrait que le docteur passe à la maison à la place.
  persona: Frail but clear.
  goal: 'It is your usual arthritis, no fall. Thursday''s appointment is to be cancelled and a home visit asked for. When
    the message is read back or confirmed add "le code de la porte c''est 4821".

    Facts, for when you are asked (you are the first named, unless said otherwise above): Simone Arnaud, born 12 January 1936,
    already a patient (of Dr Marchand). Phone for all: 01 99 00 56 46.

    Say each wish once, in the quoted words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice,
    you hang up.'
outcome:
  cancelled:
  - patient: Simone Arnaud
    appointment: 2026-11-19 10:30
  inbox:
  - kind:
    - home_visit
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - '4821'
