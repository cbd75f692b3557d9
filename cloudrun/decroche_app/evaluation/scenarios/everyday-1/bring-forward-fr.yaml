tags:
- move
clinic: group-practice
now: 2026-11-02 15:00
agenda:
  appointments:
  - patient: Marc Delorme
    phone: 06 39 98 47 63
    visit_type: consultation
    practitioner: haddad
    start: 2026-11-20 09:00
  patients:
  - patient: Marc Delorme
    phone: 06 39 98 47 63
    birth_date: 1970-12-12
    usual_practitioner: haddad
  full:
  - day: 2026-11-05
    practitioner: haddad
    hours: 08:00-12:00
caller:
  number: 06 39 98 47 63
  opening: J'ai rendez-vous le 20 mais j'aimerais l'avancer au plus tôt, à partir
    de demain.
  persona: Impatient.
  goal: 'You are Marc Delorme, born 12 December 1970, phone 06 39 98 47 63; already
    on file at the practice, usual practitioner Dr Haddad. Booked: ordinary consultation
    with Dr Haddad, Friday 20 November at 09:00. Nothing urgent; only Dr Haddad. You
    are calling from 06 39 98 47 63. What you settle on in the end (after any refusal
    or change of mind described above; say it in your own everyday words, give exact
    limits when needed, accept anything inside them and nothing outside): Move Marc
    Delorme''s Friday 20 November at 09:00; new time: with Dr Haddad, not before Tuesday
    3 November, the very earliest such slot (ask for the earliest and take the first
    offered). You want nothing else.'
wishes:
  move:
  - patient: Marc Delorme
    appointments:
    - 2026-11-20 09:00
    practitioners:
    - haddad
    first_day: 2026-11-03
    soonest: true
