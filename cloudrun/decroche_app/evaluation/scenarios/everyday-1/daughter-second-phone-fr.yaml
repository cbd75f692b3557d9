tags:
- move
clinic: group-practice
now: 2026-10-28 10:00
agenda:
  appointments:
  - patient: Simone Arnaud
    phone: 06 39 98 42 17
    visit_type: consultation
    practitioner: marchand
    start: 2026-11-02 15:00
  patients:
  - patient: Simone Arnaud
    phone: 06 39 98 42 17
    birth_date: 1936-05-01
    usual_practitioner: marchand
    second_phone: 06 39 98 15 06
caller:
  number: 06 39 98 15 06
  opening: C'est pour déplacer le rendez-vous de maman, je ne peux pas la conduire
    lundi.
  persona: Organised.
  goal: 'Patient: Simone Arnaud, born 1 May 1936, phone 06 39 98 42 17; already on
    file at the practice, usual practitioner Dr Marchand. Your number is also on that
    record. Booked: ordinary consultation with Dr Marchand, Monday 2 November at 15:00.
    You are her daughter Cécile. You are calling from 06 39 98 15 06. What you settle
    on in the end (after any refusal or change of mind described above; say it in
    your own everyday words, give exact limits when needed, accept anything inside
    them and nothing outside): Move Simone Arnaud''s Monday 2 November at 15:00; new
    time: with Dr Marchand, on Thursday 5 November, starting at 14:00 or later. You
    want nothing else.'
wishes:
  move:
  - patient: Simone Arnaud
    appointments:
    - 2026-11-02 15:00
    practitioners:
    - marchand
    first_day: 2026-11-05
    last_day: 2026-11-05
    earliest: '14:00'
