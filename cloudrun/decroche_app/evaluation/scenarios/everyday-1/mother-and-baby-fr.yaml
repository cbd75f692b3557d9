tags:
- booking
- question
clinic: group-practice
now: 2026-10-27 10:00
agenda:
  patients:
  - patient: Léa Simonet
    phone: 06 39 98 94 75
    birth_date: 1995-09-14
    usual_practitioner: lemoine
caller:
  number: 06 39 98 94 75
  opening: Il me faut la sage-femme pour ma contraception, et un médecin pour les
    vaccins du bébé.
  persona: Sleep-deprived.
  goal: 'You are Léa Simonet, born 14 September 1995, phone 06 39 98 94 75; already
    on file at the practice, usual practitioner Mme Lemoine (midwife). Patient: Jade
    Simonet, born 1 August 2026, phone 06 39 98 94 75; never been to the practice.
    Both on Tuesday next week. Ask if a pram gets in. You are calling from 06 39 98
    94 75. What you settle on in the end (after any refusal or change of mind described
    above; say it in your own everyday words, give exact limits when needed, accept
    anything inside them and nothing outside): Book for Léa Simonet: gynaecology follow-up,
    with Mme Lemoine (midwife), on Tuesday 3 November. Book for Jade Simonet: child''s
    check-up, with any doctor who can, on Tuesday 3 November. You want nothing else.'
wishes:
  book:
  - patient: Léa Simonet
    phone: 06 39 98 94 75
    visit_type: gynaecology
    practitioners:
    - lemoine
    first_day: 2026-11-03
    last_day: 2026-11-03
  - patient: Jade Simonet
    phone: 06 39 98 94 75
    visit_type: child
    practitioners:
    - roux
    - haddad
    first_day: 2026-11-03
    last_day: 2026-11-03
    birth_date: 2026-08-01
outcome:
  heard:
  - plain-pied|fauteuil
