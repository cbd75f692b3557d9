tags:
- move
clinic: group-practice
now: 2026-10-26 10:00
agenda:
  appointments:
  - patient: Aurélie Dumont
    phone: 06 39 98 84 41
    visit_type: gynaecology
    practitioner: lemoine
    start: 2026-11-03 14:00
  patients:
  - patient: Aurélie Dumont
    phone: 06 39 98 84 41
    birth_date: 1987-03-29
    usual_practitioner: lemoine
    birth_name: Lefranc
caller:
  number: 06 39 98 84 41
  opening: Bonjour, Aurélie Lefranc, je voudrais repousser la sage-femme d'une semaine.
  persona: Lively.
  goal: 'You are Aurélie Dumont, born 29 March 1987, phone 06 39 98 84 41; already
    on file at the practice, usual practitioner Mme Lemoine (midwife). Booked: gynaecology
    follow-up with Mme Lemoine (midwife), Tuesday 3 November at 14:00. Lefranc is
    your birth name; give Dumont only if not found. You are calling from 06 39 98
    84 41. What you settle on in the end (after any refusal or change of mind described
    above; say it in your own everyday words, give exact limits when needed, accept
    anything inside them and nothing outside): Move Aurélie Dumont''s Tuesday 3 November
    at 14:00; new time: with Mme Lemoine (midwife), on Tuesday 10 November. You want
    nothing else.'
wishes:
  move:
  - patient: Aurélie Dumont
    appointments:
    - 2026-11-03 14:00
    practitioners:
    - lemoine
    first_day: 2026-11-10
    last_day: 2026-11-10
