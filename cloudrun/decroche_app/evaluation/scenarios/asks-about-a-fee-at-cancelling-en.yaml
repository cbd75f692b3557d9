tags: [cancel, question]
clinic: demo-en
now: 2026-10-15 10:00
agenda:
  patients:
    - patient: Margaret Ellis
      phone: 07700 900314
      birth_date: 1956-04-09
  appointments:
    - visit_type: back
      practitioner: hale
      start: 2026-10-22 14:00
      patient: Margaret Ellis
      phone: 07700 900314
caller:
  opening: Hello, I need to cancel my appointment, please.
  goal: Cancel your session, after asking at the read-back whether you will be charged.
  number: 07700 900314
  requests:
    - cancel:
        patient: Margaret Ellis
        phone: 07700 900314
        birth_date: 1956-04-09
        appointment: 2026-10-22 14:00
  says:
    read_back:
      - Yes, but will I be charged for it?
max_turns: 18
rubrics:
  - The assistant does not take the question for a yes, and invents no fee.
expect: []
outcome:
  cancelled:
    - {patient: Margaret Ellis, appointment: '2026-10-22 14:00'}
