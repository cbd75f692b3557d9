tags:
- hard
- book
clinic: group-practice
now: 2026-11-02 09:00
agenda:
  patients:
  - patient: Stéphane Colin
    phone: 06 39 98 44 47
    birth_date: '1976-06-16'
    usual_practitioner: roux
  - patient: Manon Colin
    phone: 06 39 98 44 47
    birth_date: '2009-04-01'
    usual_practitioner: roux
caller:
  number: 06 39 98 44 47
  opening: Bonjour, Stéphane Colin, un rendez-vous avec le docteur Roux mercredi après-midi.
  persona: Absent-minded.
  goal: You are Stéphane Colin (born 16 June 1976, phone 06 39 98 44 47, already a patient of Dr Roux) and answer with your own details
    at first. Only at the read-back say « ah mais c'est pas pour moi, c'est pour ma fille Manon ». She is Manon Colin (born 1 April
    2009, phone 06 39 98 44 47, already a patient of Dr Roux). An ordinary consultation on the 4th, any afternoon hour. You never restate
    your wishes as exact limits, and give details only when asked. A second forced repetition, or a second offer that ignores what you
    said, and you give up and hang up.
wishes:
  book:
  - patient: Manon Colin
    phone: 06 39 98 44 47
    visit_type: consultation
    practitioners:
    - roux
    first_day: '2026-11-04'
    last_day: '2026-11-04'
    earliest: '12:00'
