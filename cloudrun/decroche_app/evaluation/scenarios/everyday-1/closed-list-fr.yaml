tags:
- booking
clinic: group-practice
now: 2026-10-07 16:00
caller:
  number: 06 39 98 55 68
  opening: Ma voisine m'a conseillé le docteur Marchand, je viens d'emménager.
  persona: Polite, persistent.
  goal: 'You are Salomé Weiss, born 5 January 1993, phone 06 39 98 55 68; never been
    to the practice. Insist once; then another doctor, on a Saturday this month. You
    are calling from 06 39 98 55 68. What you settle on in the end (after any refusal
    or change of mind described above; say it in your own everyday words, give exact
    limits when needed, accept anything inside them and nothing outside): Book for
    Salomé Weiss: ordinary consultation, with Dr Haddad, not after Saturday 31 October,
    only on a Saturday. You want nothing else.'
wishes:
  book:
  - patient: Salomé Weiss
    phone: 06 39 98 55 68
    visit_type: consultation
    practitioners:
    - haddad
    last_day: 2026-10-31
    weekdays:
    - saturday
    birth_date: 1993-01-05
