tags:
- hard
- book
clinic: group-practice
now: 2026-10-19 09:00
agenda:
  patients:
  - patient: Nadia Belkacem
    phone: 06 39 98 31 49
    birth_date: '1988-01-23'
    usual_practitioner: haddad
caller:
  number: 06 39 98 31 49
  opening: Bonjour, votre premier créneau avec le docteur Haddad pour une consultation, à partir de demain ?
  persona: Quick, clipped.
  goal: You are Nadia Belkacem (born 23 January 1988, phone 06 39 98 31 49, already a patient of Dr Haddad). The offer should be Thursday
    22nd; answer « et le lendemain, à la première heure ? » and take what follows unchecked. Before your final yes, ask « pardon, c'est
    quel jour déjà ? ». Say each wish once, and volunteer nothing that you are not asked. Made to repeat yourself twice, or after turning
    down two unsuitable offers, you hang up.
wishes:
  book:
  - patient: Nadia Belkacem
    phone: 06 39 98 31 49
    visit_type: consultation
    practitioners:
    - haddad
    first_day: '2026-10-23'
    last_day: '2026-10-23'
    soonest: true
outcome:
  heard:
  - 23 octobre|vendredi 23
