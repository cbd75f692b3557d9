tags:
- booking
clinic: group-practice
now: 2026-11-02 16:00
caller:
  number: 06 39 98 72 52
  opening: Bonjour, nouveau patient, le plus tôt possible à partir de demain, n'importe
    quel médecin.
  persona: Fussy.
  goal: 'You are Jean-Noël Guittard, born 15 August 1971, phone 06 39 98 72 52; never
    been to the practice. Say Guittard takes two Ts and a final D; Jean-Noël has a
    hyphen. You are calling from 06 39 98 72 52. What you settle on in the end (after
    any refusal or change of mind described above; say it in your own everyday words,
    give exact limits when needed, accept anything inside them and nothing outside):
    Book for Jean-Noël Guittard: ordinary consultation, with any doctor who can, not
    before Tuesday 3 November, the very earliest such slot (ask for the earliest and
    take the first offered). You want nothing else.'
wishes:
  book:
  - patient: Jean-Noël Guittard
    phone: 06 39 98 72 52
    visit_type: consultation
    practitioners:
    - roux
    - haddad
    first_day: 2026-11-03
    soonest: true
    birth_date: 1971-08-15
