tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-10-19 14:00
agenda:
  patients:
  - patient: Loïc Hamon
    phone: 06 39 98 35 77
    birth_date: 1985-09-15
    usual_practitioner: haddad
caller:
  number: 06 39 98 35 77
  opening: Bonjour, j'ai une ordonnance pour un bilan kiné puis trois séances, avec monsieur Garcia.
  persona: Organised, dislikes repeating.
  goal: 'The assessment: "ce jeudi, le matin". The sessions: "les mardis qui suivent, après 17 h", weekly from 27 October.
    Ask what to bring to the assessment.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Loïc Hamon, born 15 September 1985,
    already a patient (of Dr Haddad). Phone for all: 06 39 98 35 77.

    If a slot does not suit, you only say that it does not; a second unsuitable offer and you give up and hang up. Say each
    wish once, in the quoted words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice, you hang
    up.'
wishes:
  book:
  - patient: Loïc Hamon
    phone: 06 39 98 35 77
    visit_type: assessment
    practitioners:
    - garcia
    first_day: 2026-10-22
    last_day: 2026-10-22
    latest: '11:45'
  - patient: Loïc Hamon
    phone: 06 39 98 35 77
    visit_type: physio
    practitioners:
    - garcia
    sessions: 3
    first_day: 2026-10-27
    last_day: 2026-10-27
    weekdays:
    - tuesday
    earliest: '17:00'
outcome:
  heard:
  - radios
