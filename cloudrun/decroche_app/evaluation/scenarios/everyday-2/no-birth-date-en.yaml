tags:
- hard
- move
clinic: group-practice
now: 2026-10-19 09:00
agenda:
  patients:
  - patient: Judith Crane
    phone: 06 39 98 92 44
    usual_practitioner: roux
  appointments:
  - patient: Judith Crane
    phone: 06 39 98 92 44
    visit_type: consultation
    practitioner: roux
    start: 2026-10-21 10:00
caller:
  number: 06 39 98 92 44
  language: en
  opening: Hello, I need to put my appointment off by a week.
  persona: Genteel.
  goal: 'It is this Wednesday at ten with Dr Roux, if asked. If she is away: "the first Wednesday she''s back, then, same
    time". No other doctor.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Judith Crane, born 30 December 1951,
    already a patient (of Dr Roux). Phone for all: 06 39 98 92 44.

    You never compare an offer with your earlier words; once your wishes are out, you agree to what is proposed. Keep to the
    words quoted, once each, and answer only what is asked. The second time you are made to repeat something, you give up
    and hang up. You understand no French at all, and hang up if answered twice in French.'
wishes:
  move:
  - patient: Judith Crane
    appointments:
    - 2026-10-21 10:00
    practitioners:
    - roux
    first_day: 2026-11-04
    last_day: 2026-11-04
    earliest: '10:00'
    latest: '10:00'
