tags:
- hard
- book
clinic: group-practice
now: 2026-10-19 17:00
caller:
  number: 06 39 98 14 87
  opening: Bonjour, qui est-ce qui consulte le samedi chez vous ?
  persona: Curious, polite.
  goal: 'You are Léa Marchal (born 24 October 1998, phone 06 39 98 14 87, never been to the practice). Once told: « alors avec lui,
    pas ce samedi, celui d''après, le plus tôt possible mais pas avant dix heures et demie ». It is a consultation; take the first offer.
    Your name is « Marchal, A-L, pas comme le docteur ». Keep to the quoted words and answer only what is asked. You end the call if
    you have had to repeat yourself twice or refuse two offers that plainly do not fit.'
wishes:
  book:
  - patient: Léa Marchal
    phone: 06 39 98 14 87
    visit_type: consultation
    practitioners:
    - haddad
    first_day: '2026-10-31'
    last_day: '2026-10-31'
    earliest: '10:30'
    soonest: true
    birth_date: '1998-10-24'
outcome:
  heard:
  - Haddad
