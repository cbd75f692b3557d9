tags:
- booking
clinic: group-practice
now: 2026-10-22 10:00
caller:
  number: 06 39 98 92 46
  opening: C'est pour la visite de ma fille, on n'est jamais venus.
  persona: Tired father.
  goal: 'Patient: Lina Haddou, born 6 April 2025, phone 06 39 98 92 46; never been
    to the practice. You are her father Samir. First say she was born in 2024, then
    correct to 2025. You are calling from 06 39 98 92 46. What you settle on in the
    end (after any refusal or change of mind described above; say it in your own everyday
    words, give exact limits when needed, accept anything inside them and nothing
    outside): Book for Lina Haddou: child''s check-up, with any doctor who can, not
    before Monday 2 November, not after Saturday 7 November, starting at 16:00 or
    later. You want nothing else.'
wishes:
  book:
  - patient: Lina Haddou
    phone: 06 39 98 92 46
    visit_type: child
    practitioners:
    - roux
    - haddad
    first_day: 2026-11-02
    last_day: 2026-11-07
    earliest: '16:00'
    birth_date: 2025-04-06
