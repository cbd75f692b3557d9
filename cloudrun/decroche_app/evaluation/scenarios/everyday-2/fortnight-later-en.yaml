tags:
- hard
- move
- heard
clinic: group-practice
now: 2026-10-20 11:00
agenda:
  patients:
  - patient: Fiona Marsh
    phone: 06 39 98 43 53
    birth_date: 1968-08-15
    usual_practitioner: haddad
  appointments:
  - patient: Fiona Marsh
    phone: 06 39 98 43 53
    visit_type: consultation
    practitioner: haddad
    start: 2026-10-22 10:30
caller:
  number: 06 39 98 43 53
  language: en
  opening: Hi, could you push my Thursday appointment back a fortnight, same time?
  persona: Breezy.
  goal: 'Same doctor. Before agreeing ask "sorry, what date is that?", and afterwards where to park.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Fiona Marsh, born 15 August 1968,
    already a patient (of Dr Haddad). Phone for all: 06 39 98 43 53.

    You trust the receptionist: you take the first slot offered without checking it against what you said. Say each wish once,
    in the quoted words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice, you hang up. You understand
    no French at all, and hang up if answered twice in French.'
wishes:
  move:
  - patient: Fiona Marsh
    appointments:
    - 2026-10-22 10:30
    practitioners:
    - haddad
    first_day: 2026-11-05
    last_day: 2026-11-05
    earliest: '10:30'
    latest: '10:30'
outcome:
  heard:
  - 5 November|November 5|5th|fifth
  - behind
