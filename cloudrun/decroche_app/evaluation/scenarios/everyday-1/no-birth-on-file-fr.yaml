tags:
- cancel
clinic: group-practice
now: 2026-10-19 11:00
agenda:
  appointments:
  - patient: Lucien Fabre
    phone: 01 99 00 90 54
    visit_type: consultation
    practitioner: marchand
    start: 2026-10-22 10:00
  patients:
  - patient: Lucien Fabre
    phone: 01 99 00 90 54
    usual_practitioner: marchand
caller:
  number: 01 99 00 90 54
  opening: Je vous appelle pour décommander le docteur Marchand.
  persona: Hard of hearing.
  goal: 'You are Lucien Fabre, born 10 September 1944, phone 01 99 00 90 54; already
    on file at the practice, usual practitioner Dr Marchand. Booked: ordinary consultation
    with Dr Marchand, Thursday 22 October at 10:00. No new appointment. You are calling
    from 01 99 00 90 54. What you settle on in the end (after any refusal or change
    of mind described above; say it in your own everyday words, give exact limits
    when needed, accept anything inside them and nothing outside): Cancel Lucien Fabre''s
    Thursday 22 October at 10:00. You want nothing else.'
outcome:
  cancelled:
  - patient: Lucien Fabre
    appointment: 2026-10-22 10:00
