tags:
- hard
- book
clinic: group-practice
now: 2026-11-03 10:00
agenda:
  patients:
  - patient: Megan Doyle
    phone: 06 39 98 17 49
    birth_date: '1996-10-07'
    usual_practitioner: haddad
caller:
  number: 06 39 98 17 49
  opening: Hi, can I get an appointment with Dr Haddad the week after next?
  persona: Thinks as she goes.
  goal: 'You are Megan Doyle (born 7 October 1996, phone 06 39 98 17 49, already a patient of Dr Haddad); the week of the 16th. At the
    first offer: "oh, it''d have to be a morning". At the next, if a Thursday or Saturday: "not Thursday, and not the weekend". At one
    before ten: "bit later? Ten at the earliest." These are new thoughts rather than refusals. Accept the first that meets them all.
    Say each wish once, and volunteer nothing that you are not asked. Made to repeat yourself twice, or after turning down two unsuitable
    offers, you hang up. You understand no French at all, and hang up if answered twice in French.'
  language: en
wishes:
  book:
  - patient: Megan Doyle
    phone: 06 39 98 17 49
    visit_type: consultation
    practitioners:
    - haddad
    first_day: '2026-11-20'
    last_day: '2026-11-20'
    earliest: '10:00'
    latest: '12:00'
