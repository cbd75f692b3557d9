tags:
- booking
clinic: group-practice
now: 2026-11-05 09:30
agenda:
  patients:
  - patient: Inès Carvalho
    phone: 06 39 98 43 42
    birth_date: 1990-04-17
    usual_practitioner: roux
caller:
  number: 06 39 98 43 42
  opening: Bonjour, mercredi prochain avec le docteur Roux, le matin.
  persona: Cheerful.
  goal: 'You are Inès Carvalho, born 17 April 1990, phone 06 39 98 43 42; already
    on file at the practice, usual practitioner Dr Roux. You forgot 11 November is
    a holiday; then take the Friday morning after. You are calling from 06 39 98 43
    42. What you settle on in the end (after any refusal or change of mind described
    above; say it in your own everyday words, give exact limits when needed, accept
    anything inside them and nothing outside): Book for Inès Carvalho: ordinary consultation,
    with Dr Roux, on Friday 13 November, starting at 11:45 at the latest. You want
    nothing else.'
wishes:
  book:
  - patient: Inès Carvalho
    phone: 06 39 98 43 42
    visit_type: consultation
    practitioners:
    - roux
    first_day: 2026-11-13
    last_day: 2026-11-13
    latest: '11:45'
