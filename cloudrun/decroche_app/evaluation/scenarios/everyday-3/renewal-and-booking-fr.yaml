tags:
- hard
- book
clinic: group-practice
now: 2026-10-12 15:00
agenda:
  patients:
  - patient: Michel Arnaud
    phone: 06 39 98 54 83
    birth_date: '1960-05-25'
    usual_practitioner: marchand
caller:
  number: 06 39 98 54 83
  opening: 'Deux choses : dire au docteur Marchand qu''il me faut mon Tahor, et un rendez-vous avec lui début novembre, la première
    semaine, pas le lundi.'
  persona: Assumes he is understood.
  goal: You are Michel Arnaud (born 25 May 1960, phone 06 39 98 54 83, already a patient of Dr Marchand). The renewal is a message;
    the visit an ordinary consultation in the week of 2 November. Deal with whichever is taken up, accept the first slot, and never
    remind them of the other. You never restate your wishes as exact limits, and give details only when asked. A second forced repetition,
    or a second offer that ignores what you said, and you give up and hang up.
wishes:
  book:
  - patient: Michel Arnaud
    phone: 06 39 98 54 83
    visit_type: consultation
    practitioners:
    - marchand
    first_day: '2026-11-03'
    last_day: '2026-11-07'
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - Tahor
