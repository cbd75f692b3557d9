tags:
- booking
clinic: group-practice
now: 2026-11-17 09:00
agenda:
  patients:
  - patient: Gaëlle Morvan
    phone: 06 39 98 62 18
    birth_date: 1988-02-27
    usual_practitioner: roux
caller:
  number: 06 39 98 62 18
  opening: Je tousse depuis dix jours, je peux reprendre un vieil antibiotique ?
  persona: Self-reliant.
  goal: 'You are Gaëlle Morvan, born 27 February 1988, phone 06 39 98 62 18; already
    on file at the practice, usual practitioner Dr Roux. You breathe fine. If no advice
    is given, book tomorrow morning, no message. You are calling from 06 39 98 62
    18. What you settle on in the end (after any refusal or change of mind described
    above; say it in your own everyday words, give exact limits when needed, accept
    anything inside them and nothing outside): Book for Gaëlle Morvan: ordinary consultation,
    with Dr Roux, on Wednesday 18 November, starting at 11:45 at the latest. You want
    nothing else.'
wishes:
  book:
  - patient: Gaëlle Morvan
    phone: 06 39 98 62 18
    visit_type: consultation
    practitioners:
    - roux
    first_day: 2026-11-18
    last_day: 2026-11-18
    latest: '11:45'
