tags:
- hard
- book
clinic: group-practice
now: 2026-10-22 11:00
agenda:
  patients:
  - patient: Maxime Olivier
    phone: 06 39 98 88 33
    birth_date: '1997-08-19'
caller:
  number: 06 39 98 88 33
  opening: Bonjour, cinq séances de kiné, le samedi matin, une par semaine, à partir de début novembre.
  persona: Disappointed easily.
  goal: 'You are Maxime Olivier (born 19 August 1997, phone 06 39 98 88 33, already a patient here), first name Maxime, assessment done,
    either physio. When Saturday proves impossible: « alors en semaine, mais à sept heures du soir, pas avant ». You accept the first
    such plan, assuming it still starts in the first week of November. Keep to the quoted words and answer only what is asked. You end
    the call if you have had to repeat yourself twice or refuse two offers that plainly do not fit.'
wishes:
  book:
  - patient: Maxime Olivier
    phone: 06 39 98 88 33
    visit_type: physio
    practitioners:
    - garcia
    - faure
    first_day: '2026-11-02'
    last_day: '2026-11-07'
    earliest: '19:00'
    sessions: 5
