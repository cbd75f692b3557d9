tags:
- hard
- book
clinic: group-practice
now: 2026-11-19 10:00
caller:
  number: 01 99 00 36 36
  opening: Hello, I'm pregnant and new here. I'd like the midwife's first free Friday in December, not before eleven.
  persona: Irish, quick.
  goal: You are Siobhan Keane (born 17 March 1994, phone +44 7700 900562, never been to the practice), ringing from a friend's landline.
    Spell S-I-O-B-H-A-N and K-E-A-N-E. Give your mobile as "plus 44, 7700 900 526, no sorry, 562". Take the first offer and ask what
    to bring. Keep to the quoted words and answer only what is asked. You end the call if you have had to repeat yourself twice or refuse
    two offers that plainly do not fit. You understand no French at all, and hang up if answered twice in French.
  language: en
wishes:
  book:
  - patient: Siobhan Keane
    phone: +44 7700 900562
    visit_type: pregnancy
    practitioners:
    - lemoine
    first_day: '2026-12-01'
    weekdays:
    - friday
    earliest: '11:00'
    soonest: true
    birth_date: '1994-03-17'
outcome:
  heard:
  - scans|scan|ultrasound|ultrasounds|results|tests
