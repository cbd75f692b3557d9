tags:
- hard
- move
clinic: group-practice
now: 2026-10-08 14:00
agenda:
  patients:
  - patient: Benoît Tanguy
    phone: 06 39 98 53 55
    birth_date: '1979-09-29'
    usual_practitioner: haddad
  appointments:
  - patient: Benoît Tanguy
    phone: 06 39 98 53 55
    visit_type: consultation
    practitioner: haddad
    start: 2026-10-15 17:15
  - patient: Benoît Tanguy
    phone: 06 39 98 53 55
    visit_type: assessment
    practitioner: garcia
    start: 2026-10-13 16:00
caller:
  number: 06 39 98 53 55
  opening: Bonjour, j'ai deux rendez-vous chez vous ; celui du médecin, je peux l'avoir une demi-heure plus tard ? Et l'autre c'est
    quand déjà ?
  persona: Relaxed.
  goal: You are Benoît Tanguy (born 29 September 1979, phone 06 39 98 53 55, already a patient of Dr Haddad). You recall neither time.
    The physio one stays. You agree to the read-back and do not repeat your question. Say each wish once, and volunteer nothing that
    you are not asked. Made to repeat yourself twice, or after turning down two unsuitable offers, you hang up.
wishes:
  move:
  - patient: Benoît Tanguy
    appointments:
    - 2026-10-15 17:15
    practitioners:
    - haddad
    first_day: '2026-10-15'
    last_day: '2026-10-15'
    earliest: '17:45'
    latest: '17:45'
outcome:
  heard:
  - 13 octobre|mardi 13
