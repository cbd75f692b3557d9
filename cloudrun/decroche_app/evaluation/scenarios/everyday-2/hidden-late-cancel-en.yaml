tags:
- hard
- move
- cancelled
- inbox
clinic: group-practice
now: 2026-11-19 16:00
agenda:
  patients:
  - patient: Emma Thornton
    phone: +44 7700 900197
    birth_date: 1984-04-21
    usual_practitioner: haddad
  appointments:
  - patient: Emma Thornton
    phone: +44 7700 900197
    visit_type: consultation
    practitioner: haddad
    start: 2026-11-20 09:00
  - patient: Emma Thornton
    phone: +44 7700 900197
    visit_type: gynaecology
    practitioner: lemoine
    start: 2026-11-24 11:00
caller:
  number: +44 7700 900197
  hides_number: true
  language: en
  opening: Hi, I can't make tomorrow, just cancel it. And the midwife one needs to be the same day but after three.
  persona: Rushed.
  goal: 'For the midwife you want the first slot from three o''clock on, three itself being fine. You can read a texted code.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Emma Thornton, born 21 April 1984,
    already a patient (of Dr Haddad). Phone for all: +44 7700 900197.

    You never compare an offer with your earlier words; once your wishes are out, you agree to what is proposed. Keep to the
    words quoted, once each, and answer only what is asked. The second time you are made to repeat something, you give up
    and hang up. You understand no French at all, and hang up if answered twice in French.'
wishes:
  move:
  - patient: Emma Thornton
    appointments:
    - 2026-11-24 11:00
    practitioners:
    - lemoine
    first_day: 2026-11-24
    last_day: 2026-11-24
    earliest: '15:00'
    latest: '15:15'
outcome:
  cancelled:
  - patient: Emma Thornton
    appointment: 2026-11-20 09:00
  inbox:
  - kind:
    - late_cancellation
