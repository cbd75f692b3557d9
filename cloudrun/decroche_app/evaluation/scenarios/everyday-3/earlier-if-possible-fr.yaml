tags:
- hard
- move
clinic: group-practice
now: 2026-10-07 10:00
agenda:
  patients:
  - patient: Valérie Munoz
    phone: 06 39 98 79 25
    birth_date: '1974-08-14'
    usual_practitioner: haddad
  appointments:
  - patient: Valérie Munoz
    phone: 06 39 98 79 25
    visit_type: consultation
    practitioner: haddad
    start: 2026-10-29 09:00
  full:
  - day: '2026-10-12'
    practitioner: haddad
    hours: 13:00-15:30
caller:
  number: 06 39 98 79 25
  opening: J'ai rendez-vous fin octobre, vous auriez pas plus tôt ? Le plus tôt possible, mais ni jeudi ni vendredi.
  persona: Hopeful.
  goal: 'You are Valérie Munoz (born 14 August 1974, phone 06 39 98 79 25, already a patient of Dr Haddad), booked 29 October at 9:00
    with Dr Haddad, whom you keep. If a Saturday comes up: « ah, le week-end non plus ». Take the next offer as it comes. Say each wish
    once, and volunteer nothing that you are not asked. Made to repeat yourself twice, or after turning down two unsuitable offers,
    you hang up.'
wishes:
  move:
  - patient: Valérie Munoz
    appointments:
    - 2026-10-29 09:00
    practitioners:
    - haddad
    weekdays:
    - monday
    - tuesday
    - wednesday
    soonest: true
