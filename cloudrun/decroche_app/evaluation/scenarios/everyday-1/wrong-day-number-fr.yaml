tags:
- booking
clinic: group-practice
now: 2026-10-12 10:00
agenda:
  patients:
  - patient: Francis Noël
    phone: 06 39 98 31 53
    birth_date: 1963-07-25
    usual_practitioner: roux
caller:
  number: 06 39 98 31 53
  opening: Je voudrais le mercredi 22 avec le docteur Roux.
  persona: Sure of himself.
  goal: 'You are Francis Noël, born 25 July 1963, phone 06 39 98 31 53; already on
    file at the practice, usual practitioner Dr Roux. You misread the calendar; it
    is the Wednesday that matters (21st). You are calling from 06 39 98 31 53. What
    you settle on in the end (after any refusal or change of mind described above;
    say it in your own everyday words, give exact limits when needed, accept anything
    inside them and nothing outside): Book for Francis Noël: ordinary consultation,
    with Dr Roux, on Wednesday 21 October. You want nothing else.'
wishes:
  book:
  - patient: Francis Noël
    phone: 06 39 98 31 53
    visit_type: consultation
    practitioners:
    - roux
    first_day: 2026-10-21
    last_day: 2026-10-21
