tags:
- cancel
clinic: group-practice
now: 2026-10-15 11:30
agenda:
  appointments:
  - patient: Hugo Lacroix
    phone: 06 39 98 59 89
    visit_type: consultation
    practitioner: haddad
    start: 2026-10-15 18:00
  patients:
  - patient: Hugo Lacroix
    phone: 06 39 98 59 89
    birth_date: 1997-09-25
    usual_practitioner: haddad
caller:
  number: 06 39 98 59 89
  opening: Désolé, je ne pourrai pas venir ce soir.
  persona: Embarrassed.
  goal: 'You are Hugo Lacroix, born 25 September 1997, phone 06 39 98 59 89; already
    on file at the practice, usual practitioner Dr Haddad. Booked: ordinary consultation
    with Dr Haddad, Thursday 15 October at 18:00. You will ring another day to rebook.
    You are calling from 06 39 98 59 89. What you settle on in the end (after any
    refusal or change of mind described above; say it in your own everyday words,
    give exact limits when needed, accept anything inside them and nothing outside):
    Cancel Hugo Lacroix''s Thursday 15 October at 18:00. You want nothing else.'
outcome:
  cancelled:
  - patient: Hugo Lacroix
    appointment: 2026-10-15 18:00
  inbox:
  - kind:
    - late_cancellation
