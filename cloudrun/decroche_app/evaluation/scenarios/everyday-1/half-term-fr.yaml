tags:
- booking
- question
clinic: group-practice
now: 2026-10-08 17:00
agenda:
  patients:
  - patient: Zoé Lambert
    phone: 06 39 98 54 13
    birth_date: 2019-06-12
    usual_practitioner: roux
caller:
  number: 06 39 98 54 13
  opening: La visite annuelle de ma fille, pendant les vacances, la deuxième semaine.
  persona: Teacher.
  goal: 'Patient: Zoé Lambert, born 12 June 2019, phone 06 39 98 54 13; already on
    file at the practice, usual practitioner Dr Roux. You are her mother; you mean
    26 to 31 October. If Dr Roux is away, Dr Haddad. Ask what to bring. You are calling
    from 06 39 98 54 13. What you settle on in the end (after any refusal or change
    of mind described above; say it in your own everyday words, give exact limits
    when needed, accept anything inside them and nothing outside): Book for Zoé Lambert:
    child''s check-up, with Dr Haddad, not before Monday 26 October, not after Saturday
    31 October. You want nothing else.'
wishes:
  book:
  - patient: Zoé Lambert
    phone: 06 39 98 54 13
    visit_type: child
    practitioners:
    - haddad
    first_day: 2026-10-26
    last_day: 2026-10-31
outcome:
  heard:
  - carnet
