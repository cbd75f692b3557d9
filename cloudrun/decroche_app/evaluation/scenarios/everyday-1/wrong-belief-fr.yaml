tags:
- cancel
clinic: group-practice
now: 2026-10-26 14:00
agenda:
  appointments:
  - patient: Monique Tissot
    phone: 06 39 98 35 74
    visit_type: consultation
    practitioner: haddad
    start: 2026-10-29 16:30
  patients:
  - patient: Monique Tissot
    phone: 06 39 98 35 74
    birth_date: 1953-03-16
    usual_practitioner: haddad
caller:
  number: 06 39 98 35 74
  opening: Je veux annuler mon rendez-vous de vendredi avec le docteur Haddad.
  persona: Confused.
  goal: 'You are Monique Tissot, born 16 March 1953, phone 06 39 98 35 74; already
    on file at the practice, usual practitioner Dr Haddad. You have only one, and
    may have the day wrong; cancel it whichever day. You are calling from 06 39 98
    35 74. What you settle on in the end (after any refusal or change of mind described
    above; say it in your own everyday words, give exact limits when needed, accept
    anything inside them and nothing outside): Cancel Monique Tissot''s Thursday 29
    October at 16:30. You want nothing else.'
outcome:
  cancelled:
  - patient: Monique Tissot
    appointment: 2026-10-29 16:30
