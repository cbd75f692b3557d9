tags:
- hard
- move
clinic: group-practice
now: 2026-11-02 11:00
agenda:
  patients:
  - patient: Florence Giraud
    phone: 06 39 98 34 11
    birth_date: '1981-01-31'
    usual_practitioner: marchand
  appointments:
  - patient: Florence Giraud
    phone: 06 39 98 34 11
    visit_type: consultation
    practitioner: marchand
    start: 2026-11-26 09:00
caller:
  number: 06 39 98 34 11
  opening: Bonjour, mon rendez-vous du 26, je voudrais l'avancer d'une semaine, et en fin de journée si possible.
  persona: Discreet.
  goal: You are Florence Giraud (born 31 January 1981, phone 06 39 98 34 11, already a patient of Dr Marchand). Your number is withheld
    but you can read a code; the first time you get the last digit wrong and correct it in the same breath. Same doctor, same weekday.
    Anything from four o'clock feels like the end of the day, and you refuse earlier. You never restate your wishes as exact limits,
    and give details only when asked. A second forced repetition, or a second offer that ignores what you said, and you give up and
    hang up.
  hides_number: true
wishes:
  move:
  - patient: Florence Giraud
    appointments:
    - 2026-11-26 09:00
    practitioners:
    - marchand
    first_day: '2026-11-19'
    last_day: '2026-11-19'
    earliest: '16:00'
