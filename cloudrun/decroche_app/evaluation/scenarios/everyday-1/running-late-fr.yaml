tags:
- message
clinic: group-practice
now: 2026-10-16 09:50
agenda:
  appointments:
  - patient: Julie Brunet
    phone: 06 39 98 39 58
    visit_type: pregnancy
    practitioner: lemoine
    start: 2026-10-16 10:00
  patients:
  - patient: Julie Brunet
    phone: 06 39 98 39 58
    birth_date: 1991-08-24
    usual_practitioner: lemoine
caller:
  number: 06 39 98 39 58
  opening: Je suis coincée derrière un tracteur, j'aurai dix minutes de retard.
  persona: Driving.
  goal: 'You are Julie Brunet, born 24 August 1991, phone 06 39 98 39 58; already
    on file at the practice, usual practitioner Mme Lemoine (midwife). Booked: pregnancy
    follow-up with Mme Lemoine (midwife), Friday 16 October at 10:00. Just have Mme
    Lemoine told; keep the appointment. You are calling from 06 39 98 39 58. You want
    nothing else.'
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    - late
