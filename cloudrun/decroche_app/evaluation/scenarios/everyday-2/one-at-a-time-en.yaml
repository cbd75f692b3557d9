tags:
- hard
- book
clinic: group-practice
now: 2026-11-02 09:00
agenda:
  patients:
  - patient: Priya Nair
    phone: 06 39 98 10 57
    birth_date: 1989-02-25
    usual_practitioner: haddad
caller:
  number: 06 39 98 10 57
  language: en
  opening: Hi, what's the first appointment with Dr Haddad?
  persona: Scrolling her calendar.
  goal: 'A consultation. First offer: "oh, I''m away till next Monday". Second: "it''d have to be a morning". Third: "not
    Thursdays, sorry". Take the next.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Priya Nair, born 25 February 1989,
    already a patient (of Dr Haddad). Phone for all: 06 39 98 10 57.

    Having said what you need, you assume it was heard and say yes to the slot that follows. Keep to the words quoted, once
    each, and answer only what is asked. The second time you are made to repeat something, you give up and hang up. You understand
    no French at all, and hang up if answered twice in French.'
wishes:
  book:
  - patient: Priya Nair
    phone: 06 39 98 10 57
    visit_type: consultation
    practitioners:
    - haddad
    first_day: 2026-11-09
    latest: '11:45'
    weekdays:
    - monday
    - tuesday
    - wednesday
    - friday
    - saturday
    soonest: true
