tags:
- hard
- move
clinic: group-practice
now: 2026-11-23 09:00
agenda:
  patients:
  - patient: Rachel Dubois
    phone: 06 39 98 73 66
    birth_name: Atkinson
    birth_date: '1986-01-11'
  appointments:
  - patient: Rachel Dubois
    phone: 06 39 98 73 66
    visit_type: gynaecology
    practitioner: lemoine
    start: 2026-12-01 14:00
caller:
  number: 06 39 98 73 66
  opening: Hello, it's Rachel Atkinson, I've got a smear booked and I need it three days later, whenever it is.
  persona: Hurried.
  goal: You are Rachel Dubois (born 11 January 1986, phone 06 39 98 73 66, already a patient here); you give your married name only
    if asked for another. Same midwife. If a time is discussed, "noon or after" is your wish, and you say it at the first offer if that
    is earlier. Check the date once more before agreeing. Keep to the quoted words and answer only what is asked. You end the call if
    you have had to repeat yourself twice or refuse two offers that plainly do not fit. You understand no French at all, and hang up
    if answered twice in French.
  language: en
wishes:
  move:
  - patient: Rachel Dubois
    appointments:
    - 2026-12-01 14:00
    practitioners:
    - lemoine
    first_day: '2026-12-04'
    last_day: '2026-12-04'
    earliest: '12:00'
outcome:
  heard:
  - 4 December|December 4|4th
