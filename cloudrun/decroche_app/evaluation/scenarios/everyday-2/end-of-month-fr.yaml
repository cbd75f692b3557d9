tags:
- hard
- book
clinic: group-practice
now: 2026-10-05 15:00
agenda:
  patients:
  - patient: Olivier Munoz
    phone: 06 39 98 20 45
    birth_date: 1973-01-28
    usual_practitioner: haddad
caller:
  number: 06 39 98 20 45
  opening: Bonjour, pour mon renouvellement il me faut voir le docteur Haddad la dernière semaine d'octobre, au plus tôt.
  persona: Calm.
  goal: 'You want an appointment, not a message. To the first offer: "non, en fin de semaine"; by that you mean Thursday onwards.
    To the next: "et pas avant neuf heures moins le quart".

    Facts, for when you are asked (you are the first named, unless said otherwise above): Olivier Munoz, born 28 January 1973,
    already a patient (of Dr Haddad). Phone for all: 06 39 98 20 45.

    Having said what you need, you assume it was heard and say yes to the slot that follows. Say each wish once, in the quoted
    words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice, you hang up.'
wishes:
  book:
  - patient: Olivier Munoz
    phone: 06 39 98 20 45
    visit_type: consultation
    practitioners:
    - haddad
    first_day: 2026-10-29
    last_day: 2026-10-31
    earliest: 08:45
    soonest: true
