tags:
- booking
clinic: group-practice
now: 2026-10-15 16:00
agenda:
  patients:
  - patient: Pascal Girard
    phone: 06 39 98 43 79
    birth_date: 1972-02-03
    usual_practitioner: haddad
  - patient: Sylvie Girard
    phone: 06 39 98 43 79
    birth_date: 1974-08-12
    usual_practitioner: haddad
caller:
  number: 06 39 98 43 79
  opening: Bonjour, madame Girard, un rendez-vous samedi avec le docteur Haddad.
  persona: Assumes much.
  goal: 'Patient: Pascal Girard, born 3 February 1972, phone 06 39 98 43 79; already
    on file at the practice, usual practitioner Dr Haddad. Patient: Sylvie Girard,
    born 12 August 1974, phone 06 39 98 43 79; already on file at the practice, usual
    practitioner Dr Haddad. You are Sylvie, but it is for your husband Pascal; say
    so only when asked for a name or at read-back. You are calling from 06 39 98 43
    79. What you settle on in the end (after any refusal or change of mind described
    above; say it in your own everyday words, give exact limits when needed, accept
    anything inside them and nothing outside): Book for Pascal Girard: ordinary consultation,
    with Dr Haddad, on Saturday 17 October. You want nothing else.'
wishes:
  book:
  - patient: Pascal Girard
    phone: 06 39 98 43 79
    visit_type: consultation
    practitioners:
    - haddad
    first_day: 2026-10-17
    last_day: 2026-10-17
