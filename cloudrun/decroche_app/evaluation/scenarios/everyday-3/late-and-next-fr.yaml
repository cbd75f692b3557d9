tags:
- hard
- book
clinic: group-practice
now: 2026-10-13 09:10
agenda:
  patients:
  - patient: Céline Faivre
    phone: 06 39 98 49 65
    birth_date: '1982-05-05'
    usual_practitioner: roux
  - patient: Hugo Faivre
    phone: 06 39 98 49 65
    birth_date: '2015-09-09'
    usual_practitioner: roux
  appointments:
  - patient: Céline Faivre
    phone: 06 39 98 49 65
    visit_type: consultation
    practitioner: roux
    start: 2026-10-13 09:30
caller:
  number: 06 39 98 49 65
  opening: Je suis dans les bouchons, j'aurai dix minutes de retard pour neuf heures et demie. Tant que je vous ai, une consultation
    pour mon fils demain après-midi.
  persona: Stressed.
  goal: 'You are Céline Faivre (born 5 May 1982, phone 06 39 98 49 65, already a patient of Dr Roux); your own visit stays, you only
    want Dr Roux warned. Your son, Hugo Faivre (born 9 September 2015, phone 06 39 98 49 65, already a patient of Dr Roux), sees Dr
    Roux too. At the first offer before five: « il a foot jusqu''à cinq heures ». You then agree to anything. You never restate your
    wishes as exact limits, and give details only when asked. A second forced repetition, or a second offer that ignores what you said,
    and you give up and hang up.'
wishes:
  book:
  - patient: Hugo Faivre
    phone: 06 39 98 49 65
    visit_type: consultation
    practitioners:
    - roux
    first_day: '2026-10-14'
    last_day: '2026-10-14'
    earliest: '17:00'
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    - late
