tags:
- booking
clinic: group-practice
now: 2026-11-09 10:15
agenda:
  patients:
  - patient: Roland Besson
    phone: 01 99 00 67 94
    birth_date: 1949-06-02
    usual_practitioner: marchand
  - patient: Yvette Besson
    phone: 01 99 00 67 94
    birth_date: 1951-12-28
    usual_practitioner: marchand
caller:
  number: 01 99 00 67 94
  opening: C'est pour ma femme et moi, nos renouvellements, l'un après l'autre.
  persona: Slow, kind.
  goal: 'You are Roland Besson, born 2 June 1949, phone 01 99 00 67 94; already on
    file at the practice, usual practitioner Dr Marchand. Patient: Yvette Besson,
    born 28 December 1951, phone 01 99 00 67 94; already on file at the practice,
    usual practitioner Dr Marchand. You want two consultations on Thursday next week
    in the morning. You are calling from 01 99 00 67 94. What you settle on in the
    end (after any refusal or change of mind described above; say it in your own everyday
    words, give exact limits when needed, accept anything inside them and nothing
    outside): Book for Roland Besson: ordinary consultation, with Dr Marchand, on
    Thursday 19 November, starting at 11:45 at the latest. Book for Yvette Besson:
    ordinary consultation, with Dr Marchand, on Thursday 19 November, starting at
    11:45 at the latest, straight before or after the previous booking. You want nothing
    else.'
wishes:
  book:
  - patient: Roland Besson
    phone: 01 99 00 67 94
    visit_type: consultation
    practitioners:
    - marchand
    first_day: 2026-11-19
    last_day: 2026-11-19
    latest: '11:45'
  - patient: Yvette Besson
    phone: 01 99 00 67 94
    visit_type: consultation
    practitioners:
    - marchand
    first_day: 2026-11-19
    last_day: 2026-11-19
    latest: '11:45'
    beside_previous: true
