tags:
- hard
- move
clinic: group-practice
now: 2026-10-16 10:00
agenda:
  patients:
  - patient: Arnaud Pelletier
    phone: 06 39 98 76 89
    birth_date: '1975-03-23'
    usual_practitioner: haddad
  appointments:
  - patient: Arnaud Pelletier
    phone: 06 39 98 76 89
    visit_type: physio
    practitioner: garcia
    start: 2026-10-20 18:00
    later:
    - 2026-10-27 18:00
    - 2026-11-03 18:00
  - patient: Arnaud Pelletier
    phone: 06 39 98 76 89
    visit_type: consultation
    practitioner: haddad
    start: 2026-10-22 10:00
caller:
  number: 06 39 98 76 89
  opening: Je change de kiné, annulez-moi toutes les séances. Le médecin je le garde, mais vous me le passez au samedi de la même semaine.
  persona: Curt.
  goal: You are Arnaud Pelletier (born 23 March 1975, phone 06 39 98 76 89, already a patient of Dr Haddad). The doctor's visit is on
    Thursday 22nd; any hour on the Saturday with Dr Haddad. You say yes to what is read and mention nothing twice. You never restate
    your wishes as exact limits, and give details only when asked. A second forced repetition, or a second offer that ignores what you
    said, and you give up and hang up.
outcome:
  cancelled:
  - patient: Arnaud Pelletier
    appointment: 2026-10-20 18:00
  - patient: Arnaud Pelletier
    appointment: 2026-10-27 18:00
  - patient: Arnaud Pelletier
    appointment: 2026-11-03 18:00
wishes:
  move:
  - patient: Arnaud Pelletier
    appointments:
    - 2026-10-22 10:00
    practitioners:
    - haddad
    first_day: '2026-10-24'
    last_day: '2026-10-24'
