tags:
- hard
- book
clinic: group-practice
now: 2026-10-28 10:00
agenda:
  patients:
  - patient: Rachid Amrani
    phone: 06 39 98 18 77
    birth_date: '1965-05-17'
    usual_practitioner: marchand
caller:
  number: 06 39 98 18 77
  opening: Une téléconsultation avec mon médecin, dès que possible après mon retour. Je rentre le 9 novembre tard le soir.
  persona: Calm.
  goal: You are Rachid Amrani (born 17 May 1965, phone 06 39 98 18 77, already a patient of Dr Marchand). At the first offer you add
    « ah, les matins je dors, je suis de nuit ». You take the next, asking with your yes « c'est le même tarif ? ». You never restate
    your wishes as exact limits, and give details only when asked. A second forced repetition, or a second offer that ignores what you
    said, and you give up and hang up.
wishes:
  book:
  - patient: Rachid Amrani
    phone: 06 39 98 18 77
    visit_type: video
    practitioners:
    - marchand
    first_day: '2026-11-10'
    earliest: '13:00'
    soonest: true
outcome:
  heard:
  - 25 euros
