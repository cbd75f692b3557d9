tags:
- hard
clinic: group-practice
now: 2026-11-09 14:00
agenda:
  patients:
  - patient: Julie Lenoir
    phone: 06 39 98 70 17
    birth_date: '1984-02-02'
    usual_practitioner: haddad
  - patient: Emma Lenoir
    phone: 06 39 98 70 17
    birth_date: '2014-06-18'
    usual_practitioner: haddad
  - patient: Nino Lenoir
    phone: 06 39 98 70 17
    birth_date: '2019-11-30'
    usual_practitioner: haddad
  appointments:
  - patient: Emma Lenoir
    phone: 06 39 98 70 17
    visit_type: consultation
    practitioner: haddad
    start: 2026-11-14 09:00
  - patient: Nino Lenoir
    phone: 06 39 98 70 17
    visit_type: consultation
    practitioner: haddad
    start: 2026-11-14 09:15
  - patient: Julie Lenoir
    phone: 06 39 98 70 17
    visit_type: consultation
    practitioner: haddad
    start: 2026-11-14 11:00
caller:
  number: 06 39 98 70 17
  opening: Bonjour, on a trois rendez-vous samedi, j'annule ceux des enfants mais je garde le mien.
  persona: Talks over noise.
  goal: You are Julie Lenoir (born 2 February 1984, phone 06 39 98 70 17, already a patient of Dr Haddad), mother of Emma Lenoir (born
    18 June 2014, phone 06 39 98 70 17, already a patient of Dr Haddad) and Nino Lenoir (born 30 November 2019, phone 06 39 98 70 17,
    already a patient of Dr Haddad). Name one child at a time, as asked, and do not point out if one is forgotten. Finish with « et
    le mien est à quelle heure du coup ? ». You never restate your wishes as exact limits, and give details only when asked. A second
    forced repetition, or a second offer that ignores what you said, and you give up and hang up.
outcome:
  cancelled:
  - patient: Emma Lenoir
    appointment: 2026-11-14 09:00
  - patient: Nino Lenoir
    appointment: 2026-11-14 09:15
  heard:
  - 11 heures|11 h|11h
