tags:
- hard
- move
- heard
clinic: group-practice
now: 2026-11-09 10:00
agenda:
  patients:
  - patient: Daniel Hughes
    phone: 06 39 98 57 79
    birth_date: 1982-06-27
    usual_practitioner: roux
  appointments:
  - patient: Daniel Hughes
    phone: 06 39 98 57 79
    visit_type: consultation
    practitioner: roux
    start: 2026-11-13 11:00
caller:
  number: 06 39 98 57 79
  language: en
  opening: Hi, my car's died. Can Friday's appointment be a video call instead, and later in the day?
  persona: Cheerful under strain.
  goal: 'Same day and doctor, "the first one from four on". With your yes ask "is that any cheaper?"

    Facts, for when you are asked (you are the first named, unless said otherwise above): Daniel Hughes, born 27 June 1982,
    already a patient (of Dr Roux). Phone for all: 06 39 98 57 79.

    Having said what you need, you assume it was heard and say yes to the slot that follows. Say each wish once, in the quoted
    words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice, you hang up. You understand no French
    at all, and hang up if answered twice in French.'
wishes:
  move:
  - patient: Daniel Hughes
    appointments:
    - 2026-11-13 11:00
    practitioners:
    - roux
    visit_type: video
    first_day: 2026-11-13
    last_day: 2026-11-13
    earliest: '16:00'
    soonest: true
outcome:
  heard:
  - 25 euros
