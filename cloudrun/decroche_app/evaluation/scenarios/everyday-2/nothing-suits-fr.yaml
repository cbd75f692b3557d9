tags:
- hard
- inbox
- heard
clinic: group-practice
now: 2026-10-13 10:00
agenda:
  patients:
  - patient: Cédric Vallet
    phone: 06 39 98 72 11
    birth_date: 1982-04-04
    usual_practitioner: roux
caller:
  number: 06 39 98 72 11
  opening: Bonjour, le docteur Roux, un samedi, je suis routier.
  persona: Blunt.
  goal: 'Only Dr Roux, only Saturday. When it proves impossible ask which days she works, then "qu''elle me rappelle alors",
    about your Levothyrox. Book nothing.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Cédric Vallet, born 4 April 1982,
    already a patient (of Dr Roux). Phone for all: 06 39 98 72 11.

    If a slot does not suit, you only say that it does not; a second unsuitable offer and you give up and hang up. Say each
    wish once, in the quoted words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice, you hang
    up.'
outcome:
  heard:
  - mercredi
  - vendredi
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    phone: 06 39 98 72 11
