tags:
- hard
- book
clinic: group-practice
now: 2026-11-18 14:00
agenda:
  patients:
  - patient: Marion Picard
    phone: 06 39 98 29 80
    birth_date: '1993-05-28'
    usual_practitioner: haddad
caller:
  number: 06 39 98 29 80
  opening: Bonjour, une consultation avec le docteur Haddad jeudi 26, le matin.
  persona: Impulsive.
  goal: You are Marion Picard (born 28 May 1993, phone 06 39 98 29 80, already a patient of Dr Haddad). Accept the first morning slot.
    Once it is confirmed, exclaim « mince, je me suis trompée de jour, c'est le vendredi que je suis libre », meaning the 27th, and
    accept the first offer. You expect to end with one appointment but do not say so. You never restate your wishes as exact limits,
    and give details only when asked. A second forced repetition, or a second offer that ignores what you said, and you give up and
    hang up.
wishes:
  book:
  - patient: Marion Picard
    phone: 06 39 98 29 80
    visit_type: consultation
    practitioners:
    - haddad
    first_day: '2026-11-27'
    last_day: '2026-11-27'
    latest: '12:00'
