tags:
- booking
clinic: group-practice
now: 2026-10-14 09:30
caller:
  number: +44 7700 900135
  opening: Hi, I need check-ups for my two girls, back to back on a Saturday.
  persona: Harried father.
  language: en
  goal: 'Patient: Isla Brennan, born 14 March 2023, phone +44 7700 900135; never been
    to the practice. Patient: Maeve Brennan, born 2 October 2025, phone +44 7700 900135;
    never been to the practice. This month. You are calling from +44 7700 900135.
    What you settle on in the end (after any refusal or change of mind described above;
    say it in your own everyday words, give exact limits when needed, accept anything
    inside them and nothing outside): Book for Isla Brennan: child''s check-up, with
    Dr Haddad, not after Saturday 31 October, only on a Saturday. Book for Maeve Brennan:
    child''s check-up, with Dr Haddad, not after Saturday 31 October, only on a Saturday,
    straight before or after the previous booking. You want nothing else.'
wishes:
  book:
  - patient: Isla Brennan
    phone: +44 7700 900135
    visit_type: child
    practitioners:
    - haddad
    last_day: 2026-10-31
    weekdays:
    - saturday
    birth_date: 2023-03-14
  - patient: Maeve Brennan
    phone: +44 7700 900135
    visit_type: child
    practitioners:
    - haddad
    last_day: 2026-10-31
    weekdays:
    - saturday
    beside_previous: true
    birth_date: 2025-10-02
