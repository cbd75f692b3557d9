tags:
- hard
- book
clinic: group-practice
now: 2026-11-09 10:00
caller:
  number: 06 39 98 73 40
  opening: Bonjour, je viens d'emménager, je cherche un médecin pour une consultation un samedi, le premier que vous avez.
  persona: Fast talker.
  goal: 'You are Maëlys Kerouanton (born 21 May 1996, phone 06 39 98 73 40, never been to the practice). Spell your surname with your
    name: « K-E-R-O-U-A-N-T-O-N ». Give your birth date as « le 21 juin 96, euh non, mai ». You accept the first offer, and ask as you
    do where the practice is. Say each wish once, and volunteer nothing that you are not asked. Made to repeat yourself twice, or after
    turning down two unsuitable offers, you hang up.'
  hides_number: true
agenda:
  full:
  - day: '2026-11-14'
    practitioner: haddad
wishes:
  book:
  - patient: Maëlys Kerouanton
    phone: 06 39 98 73 40
    visit_type: consultation
    practitioners:
    - roux
    - haddad
    weekdays:
    - saturday
    soonest: true
    birth_date: '1996-05-21'
outcome:
  heard:
  - place du Bourg
