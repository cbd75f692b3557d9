tags:
- booking
clinic: group-practice
now: 2026-10-28 10:00
caller:
  number: 06 39 98 88 99
  opening: I've been prescribed physio, I think I need an assessment first?
  persona: Nervous.
  language: en
  hides_number: true
  goal: 'You are Siobhan Keane, born 14 July 1997, phone 06 39 98 88 99; never been
    to the practice. Spell S-I-O-B-H-A-N. Get your number''s last digit wrong first,
    then correct it. Friday afternoon. You are calling from 06 39 98 88 99. What you
    settle on in the end (after any refusal or change of mind described above; say
    it in your own everyday words, give exact limits when needed, accept anything
    inside them and nothing outside): Book for Siobhan Keane: physio assessment, with
    Mme Faure (physio), on Friday 30 October, starting at 14:00 or later. You want
    nothing else.'
wishes:
  book:
  - patient: Siobhan Keane
    phone: 06 39 98 88 99
    visit_type: assessment
    practitioners:
    - faure
    first_day: 2026-10-30
    last_day: 2026-10-30
    earliest: '14:00'
    birth_date: 1997-07-14
