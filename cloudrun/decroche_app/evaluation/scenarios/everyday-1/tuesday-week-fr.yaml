tags:
- booking
clinic: group-practice
now: 2026-10-08 10:00
agenda:
  patients:
  - patient: Odette Vasseur
    phone: 01 99 00 31 16
    birth_date: 1941-05-09
    usual_practitioner: marchand
caller:
  number: 01 99 00 31 16
  opening: Je voudrais le docteur Marchand mardi en huit, s'il vous plaît.
  persona: Elderly, formal.
  goal: 'You are Odette Vasseur, born 9 May 1941, phone 01 99 00 31 16; already on
    file at the practice, usual practitioner Dr Marchand. You mean 20 October, not
    before 10. You are calling from 01 99 00 31 16. What you settle on in the end
    (after any refusal or change of mind described above; say it in your own everyday
    words, give exact limits when needed, accept anything inside them and nothing
    outside): Book for Odette Vasseur: ordinary consultation, with Dr Marchand, on
    Tuesday 20 October, starting at 10:00 or later. You want nothing else.'
wishes:
  book:
  - patient: Odette Vasseur
    phone: 01 99 00 31 16
    visit_type: consultation
    practitioners:
    - marchand
    first_day: 2026-10-20
    last_day: 2026-10-20
    earliest: '10:00'
