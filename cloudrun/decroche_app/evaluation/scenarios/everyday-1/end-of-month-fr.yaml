tags:
- booking
clinic: group-practice
now: 2026-11-06 10:00
agenda:
  patients:
  - patient: Xavier Prévost
    phone: 06 39 98 82 49
    birth_date: 1966-10-21
    usual_practitioner: haddad
caller:
  number: 06 39 98 82 49
  opening: Plutôt vers la toute fin du mois, avec le docteur Haddad.
  persona: Vague.
  goal: 'You are Xavier Prévost, born 21 October 1966, phone 06 39 98 82 49; already
    on file at the practice, usual practitioner Dr Haddad. You mean 26 to 30 November,
    never before 10. You are calling from 06 39 98 82 49. What you settle on in the
    end (after any refusal or change of mind described above; say it in your own everyday
    words, give exact limits when needed, accept anything inside them and nothing
    outside): Book for Xavier Prévost: ordinary consultation, with Dr Haddad, not
    before Thursday 26 November, not after Monday 30 November, starting at 10:00 or
    later. You want nothing else.'
wishes:
  book:
  - patient: Xavier Prévost
    phone: 06 39 98 82 49
    visit_type: consultation
    practitioners:
    - haddad
    first_day: 2026-11-26
    last_day: 2026-11-30
    earliest: '10:00'
