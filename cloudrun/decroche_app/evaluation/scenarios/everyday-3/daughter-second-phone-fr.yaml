tags:
- hard
- move
clinic: group-practice
now: 2026-10-09 10:00
agenda:
  patients:
  - patient: Lucienne Barre
    phone: 01 99 00 14 14
    second_phone: 06 39 98 04 05
    birth_date: '1938-05-12'
    usual_practitioner: marchand
  appointments:
  - patient: Lucienne Barre
    phone: 01 99 00 14 14
    visit_type: consultation
    practitioner: marchand
    start: 2026-10-19 09:00
caller:
  number: 06 39 98 04 05
  opening: Bonjour, j'appelle pour maman, je ne sais plus quand est son rendez-vous, mais faudrait le mettre au jeudi de la même semaine,
    l'après-midi.
  persona: Capable, rushed.
  goal: You are Anne, daughter of Lucienne Barre (born 12 May 1938, phone 01 99 00 14 14, already a patient of Dr Marchand); your mobile
    06 39 98 04 05 is on her record as well. Same doctor, first offer taken. With the yes ask « elle est en fauteuil, ça passe ? ».
    You never restate your wishes as exact limits, and give details only when asked. A second forced repetition, or a second offer that
    ignores what you said, and you give up and hang up.
wishes:
  move:
  - patient: Lucienne Barre
    appointments:
    - 2026-10-19 09:00
    practitioners:
    - marchand
    first_day: '2026-10-22'
    last_day: '2026-10-22'
    earliest: '12:00'
outcome:
  heard:
  - plain-pied|accessibles|accessible
