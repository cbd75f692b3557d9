tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-11-23 09:00
agenda:
  patients:
  - patient: Benoît Sauvage
    phone: 06 39 98 22 14
    birth_date: 1980-03-14
    usual_practitioner: roux
  full:
  - day: 2026-11-25
    practitioner: roux
    hours: 17:45-18:15
caller:
  number: 06 39 98 22 14
  opening: Bonjour, mercredi avec le docteur Roux, à six heures moins le quart si vous avez.
  persona: Dry.
  goal: 'You mean the evening, for a consultation. If taken: "le premier après, alors". Before confirming ask "pardon, quelle
    heure ?", and after it the address.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Benoît Sauvage, born 14 March 1980,
    already a patient (of Dr Roux). Phone for all: 06 39 98 22 14.

    You trust the receptionist: you take the first slot offered without checking it against what you said. Keep to the words
    quoted, once each, and answer only what is asked. The second time you are made to repeat something, you give up and hang
    up.'
wishes:
  book:
  - patient: Benoît Sauvage
    phone: 06 39 98 22 14
    visit_type: consultation
    practitioners:
    - roux
    first_day: 2026-11-25
    last_day: 2026-11-25
    earliest: '18:15'
    latest: '18:15'
outcome:
  heard:
  - place du Bourg
