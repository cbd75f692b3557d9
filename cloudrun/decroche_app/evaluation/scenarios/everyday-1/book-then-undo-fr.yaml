tags:
- other
clinic: group-practice
now: 2026-11-18 10:00
agenda:
  patients:
  - patient: Kevin Lemaire
    phone: 06 39 98 29 61
    birth_date: 1994-04-29
    usual_practitioner: roux
caller:
  number: 06 39 98 29 61
  opening: Un rendez-vous vendredi avec le docteur Roux.
  persona: Offhand.
  goal: 'You are Kevin Lemaire, born 29 April 1994, phone 06 39 98 29 61; already
    on file at the practice, usual practitioner Dr Roux. At the read-back say no:
    you must check your shifts and will ring back. Book nothing, no message. You are
    calling from 06 39 98 29 61. You want nothing else.'
