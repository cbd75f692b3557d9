tags:
- booking
clinic: group-practice
now: 2026-11-24 10:00
caller:
  number: 06 39 98 49 92
  opening: J'appelle pour mon colocataire, il lui faut un médecin vendredi après-midi.
  persona: Friendly.
  goal: 'Patient: Idriss Kone, born 16 June 1998, phone 06 39 98 77 03; never been
    to the practice. You are Paul. Give Idriss''s number for the record, not yours.
    You are calling from 06 39 98 49 92. What you settle on in the end (after any
    refusal or change of mind described above; say it in your own everyday words,
    give exact limits when needed, accept anything inside them and nothing outside):
    Book for Idriss Kone: ordinary consultation, with any doctor who can, on Friday
    27 November, starting at 14:00 or later. You want nothing else.'
wishes:
  book:
  - patient: Idriss Kone
    phone: 06 39 98 77 03
    visit_type: consultation
    practitioners:
    - roux
    - haddad
    first_day: 2026-11-27
    last_day: 2026-11-27
    earliest: '14:00'
    birth_date: 1998-06-16
