tags:
- cancel
- message
clinic: group-practice
now: 2026-11-02 14:00
agenda:
  appointments:
  - patient: Serge Baudry
    phone: 06 39 98 25 77
    visit_type: physio
    practitioner: garcia
    start: 2026-11-05 09:00
    later:
    - 2026-11-12 09:00
    - 2026-11-19 09:00
  patients:
  - patient: Serge Baudry
    phone: 06 39 98 25 77
    birth_date: 1962-08-19
    usual_practitioner: garcia
caller:
  number: 06 39 98 25 77
  opening: Je me fais opérer, il faut annuler toute ma kiné et prévenir monsieur Garcia.
  persona: Resigned.
  goal: 'You are Serge Baudry, born 19 August 1962, phone 06 39 98 25 77; already
    on file at the practice, usual practitioner M. Garcia (physio). Booked: physio
    session with M. Garcia (physio), Thursday 5 November at 09:00; Thursday 12 November
    at 09:00; Thursday 19 November at 09:00. Also leave a message for M. Garcia that
    you will resume in January. You are calling from 06 39 98 25 77. What you settle
    on in the end (after any refusal or change of mind described above; say it in
    your own everyday words, give exact limits when needed, accept anything inside
    them and nothing outside): Cancel Serge Baudry''s Thursday 5 November at 09:00
    and Thursday 12 November at 09:00 and Thursday 19 November at 09:00. You want
    nothing else.'
outcome:
  cancelled:
  - patient: Serge Baudry
    appointment: 2026-11-05 09:00
  - patient: Serge Baudry
    appointment: 2026-11-12 09:00
  - patient: Serge Baudry
    appointment: 2026-11-19 09:00
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
