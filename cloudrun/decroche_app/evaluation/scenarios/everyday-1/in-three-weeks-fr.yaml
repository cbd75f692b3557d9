tags:
- booking
clinic: group-practice
now: 2026-10-06 12:15
agenda:
  patients:
  - patient: Agnès Rey
    phone: 06 39 98 66 39
    birth_date: 1965-02-19
    usual_practitioner: roux
caller:
  number: 06 39 98 66 39
  opening: Je sors du cabinet, le docteur Roux veut me revoir dans un mois.
  persona: Matter-of-fact.
  goal: 'You are Agnès Rey, born 19 February 1965, phone 06 39 98 66 39; already on
    file at the practice, usual practitioner Dr Roux. Any day from 3 to 6 November,
    afternoon. You are calling from 06 39 98 66 39. What you settle on in the end
    (after any refusal or change of mind described above; say it in your own everyday
    words, give exact limits when needed, accept anything inside them and nothing
    outside): Book for Agnès Rey: ordinary consultation, with Dr Roux, not before
    Tuesday 3 November, not after Friday 6 November, starting at 14:00 or later. You
    want nothing else.'
wishes:
  book:
  - patient: Agnès Rey
    phone: 06 39 98 66 39
    visit_type: consultation
    practitioners:
    - roux
    first_day: 2026-11-03
    last_day: 2026-11-06
    earliest: '14:00'
