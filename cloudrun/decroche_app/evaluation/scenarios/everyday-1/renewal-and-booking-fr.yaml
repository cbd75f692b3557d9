tags:
- booking
- message
clinic: group-practice
now: 2026-10-06 14:00
agenda:
  patients:
  - patient: Alain Courtois
    phone: 06 39 98 33 45
    birth_date: 1954-03-19
    usual_practitioner: marchand
caller:
  number: 06 39 98 33 45
  opening: 'Deux choses : un mot pour le docteur et un rendez-vous.'
  persona: Methodical.
  goal: 'You are Alain Courtois, born 19 March 1954, phone 06 39 98 33 45; already
    on file at the practice, usual practitioner Dr Marchand. Leave a message asking
    to renew Tahor, then book for the second half of November, in the morning. You
    are calling from 06 39 98 33 45. What you settle on in the end (after any refusal
    or change of mind described above; say it in your own everyday words, give exact
    limits when needed, accept anything inside them and nothing outside): Book for
    Alain Courtois: ordinary consultation, with Dr Marchand, not before Monday 16
    November, not after Monday 30 November, starting at 11:45 at the latest. You want
    nothing else.'
wishes:
  book:
  - patient: Alain Courtois
    phone: 06 39 98 33 45
    visit_type: consultation
    practitioners:
    - marchand
    first_day: 2026-11-16
    last_day: 2026-11-30
    latest: '11:45'
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - Tahor
