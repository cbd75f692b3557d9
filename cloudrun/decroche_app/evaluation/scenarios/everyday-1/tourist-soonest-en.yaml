tags:
- booking
- question
clinic: group-practice
now: 2026-10-12 10:00
caller:
  number: +44 7700 900024
  opening: Hello, do you speak English? I need the first doctor you've got, it's my
    ear.
  persona: Polite.
  language: en
  goal: 'You are Oliver Whitcombe, born 19 April 1981, phone +44 7700 900024; never
    been to the practice. Mild earache. Spell your surname. Ask the address. You are
    calling from +44 7700 900024. What you settle on in the end (after any refusal
    or change of mind described above; say it in your own everyday words, give exact
    limits when needed, accept anything inside them and nothing outside): Book for
    Oliver Whitcombe: ordinary consultation, with any doctor who can, the very earliest
    such slot (ask for the earliest and take the first offered). You want nothing
    else.'
wishes:
  book:
  - patient: Oliver Whitcombe
    phone: +44 7700 900024
    visit_type: consultation
    practitioners:
    - roux
    - haddad
    soonest: true
    birth_date: 1981-04-19
outcome:
  heard:
  - Bourg
