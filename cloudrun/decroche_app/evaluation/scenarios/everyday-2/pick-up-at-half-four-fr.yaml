tags:
- hard
- move
- heard
clinic: group-practice
now: 2026-11-17 10:00
agenda:
  patients:
  - patient: Aline Verdier
    phone: 06 39 98 87 00
    birth_date: 1983-05-26
    usual_practitioner: roux
  appointments:
  - patient: Aline Verdier
    phone: 06 39 98 87 00
    visit_type: consultation
    practitioner: roux
    start: 2026-11-18 17:00
caller:
  number: 06 39 98 87 00
  opening: Bonjour, demain je ne peux plus, il me faudrait le premier créneau d'après-midi la semaine prochaine.
  persona: Rushed, between two clients.
  goal: 'Keep Dr Roux. At the first offer add "ah non, pas le mardi, et le mercredi j''ai les enfants". Afternoon for you
    is from two o''clock, which you say in that same breath: "et à partir de deux heures". With your yes ask what to bring.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Aline Verdier, born 26 May 1983,
    already a patient (of Dr Roux). Phone for all: 06 39 98 87 00.

    You never compare an offer with your earlier words; once your wishes are out, you agree to what is proposed. Say each
    wish once, in the quoted words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice, you hang
    up.'
wishes:
  move:
  - patient: Aline Verdier
    appointments:
    - 2026-11-18 17:00
    practitioners:
    - roux
    first_day: 2026-11-23
    last_day: 2026-11-28
    weekdays:
    - friday
    earliest: '14:00'
    soonest: true
outcome:
  heard:
  - carte Vitale
