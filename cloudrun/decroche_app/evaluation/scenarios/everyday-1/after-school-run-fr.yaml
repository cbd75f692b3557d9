tags:
- booking
clinic: group-practice
now: 2026-10-06 09:10
agenda:
  patients:
  - patient: Maud Perrin
    phone: 06 39 98 18 90
    birth_date: 1986-02-14
    usual_practitioner: roux
caller:
  number: 06 39 98 18 90
  opening: Bonjour, le docteur Roux la semaine prochaine, une fois les petits déposés
    mais pas le mercredi.
  persona: Brisk.
  goal: 'You are Maud Perrin, born 14 February 1986, phone 06 39 98 18 90; already
    on file at the practice, usual practitioner Dr Roux. You are free from 9:30 and
    must start by 11. You are calling from 06 39 98 18 90. What you settle on in the
    end (after any refusal or change of mind described above; say it in your own everyday
    words, give exact limits when needed, accept anything inside them and nothing
    outside): Book for Maud Perrin: ordinary consultation, with Dr Roux, not before
    Monday 12 October, not after Saturday 17 October, only on a Tuesday or Friday,
    starting at 09:30 or later, starting at 11:00 at the latest. You want nothing
    else.'
wishes:
  book:
  - patient: Maud Perrin
    phone: 06 39 98 18 90
    visit_type: consultation
    practitioners:
    - roux
    first_day: 2026-10-12
    last_day: 2026-10-17
    weekdays:
    - tuesday
    - friday
    earliest: 09:30
    latest: '11:00'
