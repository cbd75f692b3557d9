tags:
- hard
- book
clinic: group-practice
now: 2026-10-20 15:00
agenda:
  patients:
  - patient: Bernard Rocher
    phone: 06 39 98 59 14
    birth_date: '1958-03-14'
    usual_practitioner: marchand
  full:
  - day: '2026-10-22'
    practitioner: marchand
    hours: 08:30-12:30
  - day: '2026-10-22'
    practitioner: marchand
    hours: 14:00-16:30
caller:
  number: 06 39 98 59 14
  opening: Je voudrais voir Marchand, un jeudi, après manger. Le plus tôt sera le mieux.
  persona: Gruff, few words.
  goal: You are Bernard Rocher (born 14 March 1958, phone 06 39 98 59 14, already a patient of Dr Marchand), for a plain consultation.
    It does not occur to you to say that he has been your doctor for twenty years unless you are asked. You want no other doctor and
    take the first Thursday offered unchecked. You never restate your wishes as exact limits, and give details only when asked. A second
    forced repetition, or a second offer that ignores what you said, and you give up and hang up.
wishes:
  book:
  - patient: Bernard Rocher
    phone: 06 39 98 59 14
    visit_type: consultation
    practitioners:
    - marchand
    weekdays:
    - thursday
    earliest: '13:00'
    soonest: true
