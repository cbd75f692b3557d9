tags:
- hard
- move
clinic: group-practice
now: 2026-11-26 16:40
agenda:
  patients:
  - patient: Martin Ashby
    phone: 06 39 98 87 92
    birth_date: '1969-03-06'
    usual_practitioner: haddad
  - patient: Lucy Ashby
    phone: 06 39 98 87 92
    birth_date: '2013-08-22'
    usual_practitioner: haddad
  appointments:
  - patient: Martin Ashby
    phone: 06 39 98 87 92
    visit_type: consultation
    practitioner: haddad
    start: 2026-11-26 17:00
  - patient: Lucy Ashby
    phone: 06 39 98 87 92
    visit_type: consultation
    practitioner: haddad
    start: 2026-12-05 10:30
caller:
  number: 06 39 98 87 92
  opening: Hi, I'm running about fifteen minutes late for my five o'clock. Also, when's my daughter booked in? I need it a week later.
  persona: On a train, choppy.
  goal: 'You are Martin Ashby (born 6 March 1969, phone 06 39 98 87 92, already a patient of Dr Haddad); yours stays and the doctor
    should be told. Your daughter is Lucy Ashby (born 22 August 2013, phone 06 39 98 87 92, already a patient of Dr Haddad): same doctor
    and time, one week on. You trust the read-back and do not prompt for anything forgotten. You never restate your wishes as exact
    limits, and give details only when asked. A second forced repetition, or a second offer that ignores what you said, and you give
    up and hang up. You understand no French at all, and hang up if answered twice in French.'
  language: en
wishes:
  move:
  - patient: Lucy Ashby
    appointments:
    - 2026-12-05 10:30
    practitioners:
    - haddad
    first_day: '2026-12-12'
    last_day: '2026-12-12'
    earliest: '10:30'
    latest: '10:30'
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    - late
  heard:
  - 12 December|December 12|12th
