tags:
- booking
clinic: group-practice
now: 2026-10-20 09:00
agenda:
  patients:
  - patient: Thérèse Blin
    phone: 01 99 00 05 09
    birth_date: 1943-02-27
    usual_practitioner: roux
caller:
  number: 01 99 00 05 09
  opening: Je viens en car, j'arrive à dix heures dix et je repars à onze heures et
    demie.
  persona: Rambling.
  goal: 'You are Thérèse Blin, born 27 February 1943, phone 01 99 00 05 09; already
    on file at the practice, usual practitioner Dr Roux. Consultation this Friday.
    You are calling from 01 99 00 05 09. What you settle on in the end (after any
    refusal or change of mind described above; say it in your own everyday words,
    give exact limits when needed, accept anything inside them and nothing outside):
    Book for Thérèse Blin: ordinary consultation, with Dr Roux, on Friday 23 October,
    starting at 10:15 or later, starting at 11:00 at the latest. You want nothing
    else.'
wishes:
  book:
  - patient: Thérèse Blin
    phone: 01 99 00 05 09
    visit_type: consultation
    practitioners:
    - roux
    first_day: 2026-10-23
    last_day: 2026-10-23
    earliest: '10:15'
    latest: '11:00'
