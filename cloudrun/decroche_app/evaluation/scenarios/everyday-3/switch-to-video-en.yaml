tags:
- hard
- move
clinic: group-practice
now: 2026-11-09 10:00
agenda:
  patients:
  - patient: Priya Nair
    phone: 06 39 98 57 45
    birth_date: '1990-02-14'
    usual_practitioner: roux
  appointments:
  - patient: Priya Nair
    phone: 06 39 98 57 45
    visit_type: consultation
    practitioner: roux
    start: 2026-11-13 10:00
caller:
  number: 06 39 98 57 45
  opening: Hello, I can't get in on Friday, could we do it online instead, the Tuesday after?
  persona: Polite, multitasking.
  goal: You are Priya Nair (born 14 February 1990, phone 06 39 98 57 45, already a patient of Dr Roux), booked 13 November at 10:00;
    keep Dr Roux. When a time is first raised add "after lunch, ideally, I'm in meetings all morning". Agree to the next and ask how
    you join. Keep to the quoted words and answer only what is asked. You end the call if you have had to repeat yourself twice or refuse
    two offers that plainly do not fit. You understand no French at all, and hang up if answered twice in French.
  language: en
wishes:
  move:
  - patient: Priya Nair
    appointments:
    - 2026-11-13 10:00
    practitioners:
    - roux
    first_day: '2026-11-17'
    last_day: '2026-11-17'
    earliest: '12:30'
    visit_type: video
outcome:
  heard:
  - link
