tags:
- other
clinic: group-practice
now: 2026-10-13 09:30
agenda:
  appointments:
  - patient: Rémi Pichon
    phone: 06 39 98 72 15
    visit_type: consultation
    practitioner: roux
    start: 2026-10-16 11:00
  patients:
  - patient: Rémi Pichon
    phone: 06 39 98 72 15
    birth_date: 1981-05-06
    usual_practitioner: roux
caller:
  number: 06 39 98 72 15
  opening: Je voudrais passer mon rendez-vous de vendredi au samedi, avec le docteur
    Roux.
  persona: Reasonable.
  goal: 'You are Rémi Pichon, born 6 May 1981, phone 06 39 98 72 15; already on file
    at the practice, usual practitioner Dr Roux. Booked: ordinary consultation with
    Dr Roux, Friday 16 October at 11:00. Only Dr Roux and only Saturday; if impossible
    keep Friday as is, leave no message. You are calling from 06 39 98 72 15. You
    want nothing else.'
