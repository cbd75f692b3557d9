tags:
- move
clinic: group-practice
now: 2026-11-19 18:00
agenda:
  appointments:
  - patient: Owen Price
    phone: 06 39 98 95 12
    visit_type: consultation
    practitioner: roux
    start: 2026-11-20 09:00
  patients:
  - patient: Owen Price
    phone: 06 39 98 95 12
    birth_date: 1984-01-25
    usual_practitioner: roux
caller:
  number: 06 39 98 95 12
  opening: I can't make tomorrow morning, is there anything the week after next?
  persona: Rueful.
  language: en
  goal: 'You are Owen Price, born 25 January 1984, phone 06 39 98 95 12; already on
    file at the practice, usual practitioner Dr Roux. Booked: ordinary consultation
    with Dr Roux, Friday 20 November at 09:00. Move it; not a Tuesday. You are calling
    from 06 39 98 95 12. What you settle on in the end (after any refusal or change
    of mind described above; say it in your own everyday words, give exact limits
    when needed, accept anything inside them and nothing outside): Move Owen Price''s
    Friday 20 November at 09:00; new time: with Dr Roux, not before Monday 30 November,
    not after Saturday 5 December, only on a Wednesday or Friday. You want nothing
    else.'
wishes:
  move:
  - patient: Owen Price
    appointments:
    - 2026-11-20 09:00
    practitioners:
    - roux
    first_day: 2026-11-30
    last_day: 2026-12-05
    weekdays:
    - wednesday
    - friday
outcome:
  inbox:
  - kind:
    - late_cancellation
    optional: true
