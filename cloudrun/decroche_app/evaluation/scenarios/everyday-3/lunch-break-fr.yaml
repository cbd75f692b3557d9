tags:
- hard
- book
clinic: group-practice
now: 2026-11-16 09:00
agenda:
  patients:
  - patient: Mathilde Royer
    phone: 06 39 98 75 35
    birth_date: '1994-03-03'
    usual_practitioner: roux
caller:
  number: 06 39 98 75 35
  opening: Bonjour, une consultation avec le docteur Roux cette semaine, entre midi et deux, je suis pas là mardi.
  persona: Whispers from an open-plan office.
  goal: You are Mathilde Royer (born 3 March 1994, phone 06 39 98 75 35, already a patient of Dr Roux). If a Wednesday is offered you
    recall « ah non, mercredi j'ai un déjeuner ». You accept the following offer without checking the hour. You never restate your wishes
    as exact limits, and give details only when asked. A second forced repetition, or a second offer that ignores what you said, and
    you give up and hang up.
wishes:
  book:
  - patient: Mathilde Royer
    phone: 06 39 98 75 35
    visit_type: consultation
    practitioners:
    - roux
    first_day: '2026-11-20'
    last_day: '2026-11-20'
    earliest: '12:00'
    latest: '14:00'
