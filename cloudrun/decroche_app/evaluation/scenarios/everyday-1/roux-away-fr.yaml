tags:
- booking
clinic: group-practice
now: 2026-10-21 14:00
agenda:
  patients:
  - patient: Gérard Poulain
    phone: 06 39 98 49 55
    birth_date: 1957-08-23
    usual_practitioner: roux
caller:
  number: 06 39 98 49 55
  opening: Il me faut le docteur Roux la semaine prochaine.
  persona: Gruff.
  goal: 'You are Gérard Poulain, born 23 August 1957, phone 06 39 98 49 55; already
    on file at the practice, usual practitioner Dr Roux. If she is away, refuse other
    doctors and take her first slot on her return. You are calling from 06 39 98 49
    55. What you settle on in the end (after any refusal or change of mind described
    above; say it in your own everyday words, give exact limits when needed, accept
    anything inside them and nothing outside): Book for Gérard Poulain: ordinary consultation,
    with Dr Roux, not before Monday 2 November, the very earliest such slot (ask for
    the earliest and take the first offered). You want nothing else.'
wishes:
  book:
  - patient: Gérard Poulain
    phone: 06 39 98 49 55
    visit_type: consultation
    practitioners:
    - roux
    first_day: 2026-11-02
    soonest: true
