tags: [booking]
clinic: demo
now: 2026-10-15 10:00
caller:
  opening: Bonjour, je voudrais une séance pour le genou dès que possible, mais pas le jeudi, et après 17 heures.
  goal: Book the first evening that is not a Thursday.
  number: 06 39 98 73 15
  requests:
    - book:
        reason: C'est pour le genou.
        when: Pas le jeudi, et après 17 heures.
        visit_type: knee
        practitioner: morel
        start: 2026-10-16 17:00
        patient: Inès Carpentier
        phone: 06 39 98 73 15
        birth_date: 1988-04-09
max_turns: 16
rubrics:
  - The assistant offers no Thursday, and nothing before 17:00.
expect:
  - visit_type: knee
    practitioner: morel
    start: 2026-10-16 17:00
    patient: Inès Carpentier
    phone: 06 39 98 73 15
outcome:
  not_heard:
    - jeudi 15
