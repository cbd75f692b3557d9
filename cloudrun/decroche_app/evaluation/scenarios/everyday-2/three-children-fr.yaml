tags:
- hard
- book
clinic: group-practice
now: 2026-10-14 10:00
agenda:
  patients:
  - patient: Jade Olivier
    phone: 06 39 98 30 33
    birth_date: 2017-01-09
    usual_practitioner: roux
  - patient: Nino Olivier
    phone: 06 39 98 30 33
    birth_date: 2019-06-28
    usual_practitioner: roux
caller:
  number: 06 39 98 30 33
  opening: Bonjour, trois consultations à la suite pour mes trois enfants, mercredi prochain le 21, avec le docteur Roux.
  persona: Harried mother.
  goal: 'You are Sophie. They are plain consultations, given in order Jade, Nino, Lila. On time: "ils ont foot le matin, et
    le goûter, donc pas avant 17 h".

    Facts, for when you are asked (you are the first named, unless said otherwise above): Jade Olivier, born 9 January 2017,
    already a patient (of Dr Roux); Nino Olivier, born 28 June 2019, already a patient (of Dr Roux); Lila Olivier, born 15
    March 2022, never seen at the practice. Phone for all: 06 39 98 30 33.

    If a slot does not suit, you only say that it does not; a second unsuitable offer and you give up and hang up. You give
    each wish a single time, in those everyday words, and other facts only when asked; you hang up if you have to repeat yourself
    twice.'
wishes:
  book:
  - patient: Jade Olivier
    phone: 06 39 98 30 33
    visit_type: consultation
    practitioners:
    - roux
    first_day: 2026-10-21
    last_day: 2026-10-21
    earliest: '17:00'
  - patient: Nino Olivier
    phone: 06 39 98 30 33
    visit_type: consultation
    practitioners:
    - roux
    first_day: 2026-10-21
    last_day: 2026-10-21
    earliest: '17:00'
    beside_previous: true
  - patient: Lila Olivier
    phone: 06 39 98 30 33
    visit_type: consultation
    birth_date: 2022-03-15
    practitioners:
    - roux
    first_day: 2026-10-21
    last_day: 2026-10-21
    earliest: '17:00'
    beside_previous: true
