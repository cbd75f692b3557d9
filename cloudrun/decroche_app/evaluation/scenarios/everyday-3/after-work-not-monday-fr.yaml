tags:
- hard
- book
clinic: group-practice
now: 2026-10-12 09:10
agenda:
  patients:
  - patient: Sandrine Morvan
    phone: 06 39 98 17 23
    birth_date: '1979-04-17'
    usual_practitioner: haddad
  full:
  - day: '2026-10-15'
    practitioner: haddad
    hours: 16:00-18:45
caller:
  number: 06 39 98 17 23
  opening: Bonjour, le prochain rendez-vous avec le docteur Haddad, mais je peux pas être là avant six heures, et le lundi j'ai chorale.
  persona: Brisk, trusting.
  goal: You are Sandrine Morvan (born 17 April 1979, phone 06 39 98 17 23, already a patient of Dr Haddad), wanting an ordinary consultation
    from 6 pm. You take the first offer without checking it. With your yes you ask « et c'est combien maintenant ? ». You never restate
    your wishes as exact limits, and give details only when asked. A second forced repetition, or a second offer that ignores what you
    said, and you give up and hang up.
wishes:
  book:
  - patient: Sandrine Morvan
    phone: 06 39 98 17 23
    visit_type: consultation
    practitioners:
    - haddad
    weekdays:
    - tuesday
    - wednesday
    - thursday
    - friday
    - saturday
    earliest: '18:00'
    soonest: true
outcome:
  heard:
  - 30 euros
