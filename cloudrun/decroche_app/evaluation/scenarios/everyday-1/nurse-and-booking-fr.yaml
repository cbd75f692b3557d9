tags:
- booking
- message
clinic: group-practice
now: 2026-10-13 08:30
agenda:
  patients:
  - patient: Henri Bouvet
    phone: 06 39 98 75 11
    birth_date: 1940-07-24
    usual_practitioner: roux
caller:
  number: 06 39 98 48 00
  opening: Bonjour, l'infirmière de monsieur Bouvet, il faudrait que le docteur Roux
    le voie vendredi.
  persona: Competent.
  goal: 'Patient: Henri Bouvet, born 24 July 1940, phone 06 39 98 75 11; already on
    file at the practice, usual practitioner Dr Roux. You are Claire Adam. Nothing
    urgent. Also leave a message that he is nearly out of Kardegic. You are calling
    from 06 39 98 48 00. What you settle on in the end (after any refusal or change
    of mind described above; say it in your own everyday words, give exact limits
    when needed, accept anything inside them and nothing outside): Book for Henri
    Bouvet: ordinary consultation, with Dr Roux, on Friday 16 October. You want nothing
    else.'
wishes:
  book:
  - patient: Henri Bouvet
    phone: 06 39 98 75 11
    visit_type: consultation
    practitioners:
    - roux
    first_day: 2026-10-16
    last_day: 2026-10-16
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - Kardegic
