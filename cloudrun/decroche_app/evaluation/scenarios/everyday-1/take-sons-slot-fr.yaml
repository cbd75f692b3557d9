tags:
- booking
- cancel
clinic: group-practice
now: 2026-11-10 10:00
agenda:
  patients:
  - patient: Nathalie Ferry
    phone: 06 39 98 19 64
    birth_date: 1977-06-21
    usual_practitioner: roux
  - patient: Axel Ferry
    phone: 06 39 98 19 64
    birth_date: 2009-02-14
    usual_practitioner: roux
  appointments:
  - patient: Axel Ferry
    phone: 06 39 98 19 64
    visit_type: consultation
    practitioner: roux
    start: 2026-11-13 17:00
caller:
  number: 06 39 98 19 64
  opening: Mon fils n'a plus besoin de son rendez-vous de vendredi, je peux le prendre
    à sa place ?
  persona: Resourceful.
  goal: 'You are Nathalie Ferry, born 21 June 1977, phone 06 39 98 19 64; already
    on file at the practice, usual practitioner Dr Roux. Patient: Axel Ferry, born
    14 February 2009, phone 06 39 98 19 64; already on file at the practice, usual
    practitioner Dr Roux. Booked: ordinary consultation with Dr Roux, Friday 13 November
    at 17:00. Cancel his; that slot or any other that Friday from 16:30 suits you.
    You are calling from 06 39 98 19 64. What you settle on in the end (after any
    refusal or change of mind described above; say it in your own everyday words,
    give exact limits when needed, accept anything inside them and nothing outside):
    Cancel Axel Ferry''s Friday 13 November at 17:00. Book for Nathalie Ferry: ordinary
    consultation, with Dr Roux, on Friday 13 November, starting at 16:30 or later.
    You want nothing else.'
wishes:
  book:
  - patient: Nathalie Ferry
    phone: 06 39 98 19 64
    visit_type: consultation
    practitioners:
    - roux
    first_day: 2026-11-13
    last_day: 2026-11-13
    earliest: '16:30'
outcome:
  cancelled:
  - patient: Axel Ferry
    appointment: 2026-11-13 17:00
