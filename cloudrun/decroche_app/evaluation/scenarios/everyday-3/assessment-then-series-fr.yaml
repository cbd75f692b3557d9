tags:
- hard
- book
clinic: group-practice
now: 2026-10-05 10:00
caller:
  number: 06 39 98 96 74
  opening: Bonjour, j'ai une ordonnance pour un bilan kiné et cinq séances. Le bilan ce jeudi, et les séances tous les jeudis à partir
    de la semaine d'après.
  persona: Sporty, direct.
  goal: You are Romain Texier (born 6 June 1989, phone 06 39 98 96 74, never been to the practice). All with M. Garcia. At the first
    question or offer about time, say once « pour tout, c'est le matin seulement ». After that you nod everything through. You never
    restate your wishes as exact limits, and give details only when asked. A second forced repetition, or a second offer that ignores
    what you said, and you give up and hang up.
wishes:
  book:
  - patient: Romain Texier
    phone: 06 39 98 96 74
    visit_type: assessment
    practitioners:
    - garcia
    first_day: '2026-10-08'
    last_day: '2026-10-08'
    latest: '12:00'
    birth_date: '1989-06-06'
  - patient: Romain Texier
    phone: 06 39 98 96 74
    visit_type: physio
    practitioners:
    - garcia
    first_day: '2026-10-15'
    last_day: '2026-10-15'
    weekdays:
    - thursday
    latest: '12:00'
    sessions: 5
    birth_date: '1989-06-06'
