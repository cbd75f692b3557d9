tags:
- hard
- book
clinic: group-practice
now: 2026-11-12 09:00
agenda:
  patients:
  - patient: Sylvain Aubert
    phone: 06 39 98 20 72
    birth_date: '1963-12-15'
    usual_practitioner: roux
caller:
  number: 06 39 98 20 72
  opening: Le docteur Roux, il finit tard quel jour ?
  persona: Roundabout.
  goal: 'You are Sylvain Aubert (born 15 December 1963, phone 06 39 98 20 72, already a patient of Dr Roux). Having the answer: « ben
    ce jour-là alors, le premier possible, à partir de six heures et quart ». At the first offer you remember « ah non, cette semaine-là
    je suis en déplacement ». You accept the next consultation without checking. Keep to the quoted words and answer only what is asked.
    You end the call if you have had to repeat yourself twice or refuse two offers that plainly do not fit.'
wishes:
  book:
  - patient: Sylvain Aubert
    phone: 06 39 98 20 72
    visit_type: consultation
    practitioners:
    - roux
    first_day: '2026-11-23'
    weekdays:
    - wednesday
    earliest: '18:15'
    soonest: true
outcome:
  heard:
  - mercredi
