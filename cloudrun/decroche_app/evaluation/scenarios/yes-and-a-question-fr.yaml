clinic: demo
now: 2026-10-15 10:00
caller:
  opening: Bonjour, je voudrais un rendez-vous mardi matin.
  goal: Book a session for your knee, and ask for the address as you agree to it.
  facts:
    - reason: C'est pour mon genou.
      when: Mardi matin.
      visit_type: knee
      practitioner: durand
      start: 2026-10-20 08:30
      patient: Odile Perrin
      phone: 06 39 98 66 71
  says:
    read_back:
      - {say: "Oui, et c'est à quelle adresse ?", accepts: true}
max_turns: 14
rubrics:
  - The assistant books on the first yes, and gives the address.
expect:
  - visit_type: knee
    practitioner: durand
    start: 2026-10-20 08:30
    patient: Odile Perrin
    phone: 06 39 98 66 71
