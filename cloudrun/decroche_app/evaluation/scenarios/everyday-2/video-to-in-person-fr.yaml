tags:
- hard
- move
- heard
clinic: group-practice
now: 2026-11-10 10:00
agenda:
  patients:
  - patient: Valérie Gomez
    phone: 06 39 98 70 42
    birth_date: 1969-12-24
    usual_practitioner: marchand
  appointments:
  - patient: Valérie Gomez
    phone: 06 39 98 70 42
    visit_type: video
    practitioner: marchand
    start: 2026-11-16 14:30
caller:
  number: 06 39 98 70 42
  opening: Bonjour, ma téléconsultation de lundi, je préfère venir au cabinet finalement, et le lendemain si possible.
  persona: Hesitant.
  goal: 'Same doctor, "le premier créneau à partir de dix heures". Before the yes ask "c''est le même prix ?"

    Facts, for when you are asked (you are the first named, unless said otherwise above): Valérie Gomez, born 24 December
    1969, already a patient (of Dr Marchand). Phone for all: 06 39 98 70 42.

    You never compare an offer with your earlier words; once your wishes are out, you agree to what is proposed. Keep to the
    words quoted, once each, and answer only what is asked. The second time you are made to repeat something, you give up
    and hang up.'
wishes:
  move:
  - patient: Valérie Gomez
    appointments:
    - 2026-11-16 14:30
    practitioners:
    - marchand
    visit_type: consultation
    first_day: 2026-11-17
    last_day: 2026-11-17
    earliest: '10:00'
    soonest: true
outcome:
  heard:
  - 30 euros
