tags:
- hard
- move
clinic: group-practice
now: 2026-11-04 11:00
agenda:
  patients:
  - patient: Jean Mercier
    phone: 06 39 98 81 20
    birth_date: '1950-07-14'
    usual_practitioner: marchand
  - patient: Jean-Paul Mercier
    phone: 06 39 98 81 20
    birth_date: '1978-07-04'
    usual_practitioner: marchand
  appointments:
  - patient: Jean Mercier
    phone: 06 39 98 81 20
    visit_type: consultation
    practitioner: marchand
    start: 2026-11-09 15:00
  - patient: Jean-Paul Mercier
    phone: 06 39 98 81 20
    visit_type: consultation
    practitioner: marchand
    start: 2026-11-09 17:00
caller:
  number: 06 39 98 81 20
  opening: Bonjour, monsieur Mercier, c'est pour repousser le rendez-vous de mon père au lendemain, dans la matinée.
  persona: Plain-spoken.
  goal: You are Jean-Paul Mercier (born 4 July 1978, phone 06 39 98 81 20, already a patient of Dr Marchand); your father, who lives
    with you, is Jean Mercier (born 14 July 1950, phone 06 39 98 81 20, already a patient of Dr Marchand). His visit is Monday 9th.
    Your own that day must stay. Asked for a name, start with « moi c'est Jean-Paul, lui c'est Jean ». Same doctor, first offer taken.
    You never restate your wishes as exact limits, and give details only when asked. A second forced repetition, or a second offer that
    ignores what you said, and you give up and hang up.
wishes:
  move:
  - patient: Jean Mercier
    appointments:
    - 2026-11-09 15:00
    practitioners:
    - marchand
    first_day: '2026-11-10'
    last_day: '2026-11-10'
    latest: '12:15'
