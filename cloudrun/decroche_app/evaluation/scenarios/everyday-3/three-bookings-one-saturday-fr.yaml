tags:
- hard
- book
clinic: group-practice
now: 2026-10-13 18:00
caller:
  number: 06 39 98 41 24
  opening: 'Bonsoir, on est nouveaux, il nous faut trois consultations à la suite le samedi 24 : moi, ma femme et mon fils.'
  persona: Warm.
  goal: You are Omar Ziani (born 20 February 1982, phone 06 39 98 41 24, never been to the practice), with your wife Leila Ziani (born
    1 October 1985, phone 06 39 98 41 24, never been to the practice) and son Sami Ziani (born 14 May 2012, phone 06 39 98 41 24, never
    been to the practice), in that order. Spell Z-I-A-N-I once; for the others it is « même nom, même numéro ». Any hour. You do not
    count whether all three were made. Keep to the quoted words and answer only what is asked. You end the call if you have had to repeat
    yourself twice or refuse two offers that plainly do not fit.
agenda:
  full:
  - day: '2026-10-24'
    practitioner: haddad
    hours: 09:30-10:15
wishes:
  book:
  - patient: Omar Ziani
    phone: 06 39 98 41 24
    visit_type: consultation
    practitioners:
    - haddad
    first_day: '2026-10-24'
    last_day: '2026-10-24'
    birth_date: '1982-02-20'
  - patient: Leila Ziani
    phone: 06 39 98 41 24
    visit_type: consultation
    practitioners:
    - haddad
    first_day: '2026-10-24'
    last_day: '2026-10-24'
    birth_date: '1985-10-01'
  - patient: Sami Ziani
    phone: 06 39 98 41 24
    visit_type: consultation
    practitioners:
    - haddad
    first_day: '2026-10-24'
    last_day: '2026-10-24'
    birth_date: '2012-05-14'
