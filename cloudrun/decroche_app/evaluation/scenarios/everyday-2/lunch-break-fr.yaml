tags:
- hard
- book
clinic: group-practice
now: 2026-10-06 16:00
agenda:
  full:
  - day: 2026-10-09
    practitioner: roux
    hours: 12:00-13:00
caller:
  number: 06 39 98 49 03
  opening: Bonjour, un médecin au plus vite, mais seulement sur ma pause, entre midi et demi et deux heures.
  persona: Whispering in an open office.
  goal: 'Nothing serious, any doctor. Asked your number, get the last two digits wrong first (say 00), then "non attendez"
    and give the right one.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Quentin Leblois, born 29 February
    1992, never seen at the practice. Phone for all: 06 39 98 49 03.

    You never compare an offer with your earlier words; once your wishes are out, you agree to what is proposed. You give
    each wish a single time, in those everyday words, and other facts only when asked; you hang up if you have to repeat yourself
    twice.'
wishes:
  book:
  - patient: Quentin Leblois
    phone: 06 39 98 49 03
    visit_type: consultation
    birth_date: 1992-02-29
    practitioners:
    - roux
    - haddad
    earliest: '12:30'
    latest: '13:45'
    soonest: true
