tags:
- hard
- book
clinic: group-practice
now: 2026-11-10 10:00
agenda:
  patients:
  - patient: Martine Lucas
    phone: 06 39 98 46 42
    birth_date: '1956-06-22'
  appointments:
  - patient: Martine Lucas
    phone: 06 39 98 46 42
    visit_type: physio
    practitioner: garcia
    start: 2026-11-12 14:30
    later:
    - 2026-11-19 14:30
caller:
  number: 06 39 98 46 42
  opening: Il me faudrait trois séances de plus, à la suite des miennes, même jour, même heure, même kiné.
  persona: A regular.
  goal: You are Martine Lucas (born 22 June 1956, phone 06 39 98 46 42, already a patient here). You expect them to see your sessions;
    if asked, « le jeudi à deux heures et demie, monsieur Garcia », and the last one is « le 19, je crois ». You agree to the list unchecked.
    Keep to the quoted words and answer only what is asked. You end the call if you have had to repeat yourself twice or refuse two
    offers that plainly do not fit.
wishes:
  book:
  - patient: Martine Lucas
    phone: 06 39 98 46 42
    visit_type: physio
    practitioners:
    - garcia
    first_day: '2026-11-26'
    last_day: '2026-11-26'
    earliest: '14:30'
    latest: '14:30'
    sessions: 3
