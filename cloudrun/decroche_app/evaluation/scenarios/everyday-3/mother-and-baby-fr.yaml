tags:
- hard
- book
clinic: group-practice
now: 2026-10-20 09:00
agenda:
  patients:
  - patient: Sarah Cohen
    phone: 06 39 98 28 26
    birth_date: '1991-12-12'
    usual_practitioner: haddad
caller:
  number: 06 39 98 28 26
  opening: Bonjour, il faut les vaccins de mon bébé avec le docteur Haddad, et une consultation pour moi dans la foulée, un vendredi.
  persona: Tired.
  goal: 'You are Sarah Cohen (born 12 December 1991, phone 06 39 98 28 26, already a patient of Dr Haddad), and the baby is Eli Cohen
    (born 20 August 2026, phone 06 39 98 28 26, never been to the practice). At the first offer or question on dates: « pas avant novembre,
    le 6 ce serait bien ». Any hour that Friday, the two visits adjoining. You do not mention your own again unless asked. Spell the
    baby''s name E-L-I. You never restate your wishes as exact limits, and give details only when asked. A second forced repetition,
    or a second offer that ignores what you said, and you give up and hang up.'
wishes:
  book:
  - patient: Eli Cohen
    phone: 06 39 98 28 26
    visit_type: child
    practitioners:
    - haddad
    first_day: '2026-11-06'
    last_day: '2026-11-06'
    birth_date: '2026-08-20'
  - patient: Sarah Cohen
    phone: 06 39 98 28 26
    visit_type: consultation
    practitioners:
    - haddad
    first_day: '2026-11-06'
    last_day: '2026-11-06'
    beside_previous: true
