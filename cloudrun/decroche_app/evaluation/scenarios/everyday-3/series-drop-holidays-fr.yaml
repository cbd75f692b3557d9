tags:
- hard
clinic: group-practice
now: 2026-10-13 12:00
agenda:
  patients:
  - patient: Pascal Guillot
    phone: 06 39 98 87 66
    birth_date: '1970-08-09'
  appointments:
  - patient: Pascal Guillot
    phone: 06 39 98 87 66
    visit_type: physio
    practitioner: garcia
    start: 2026-10-15 17:00
    later:
    - 2026-10-22 17:00
    - 2026-10-29 17:00
    - 2026-11-05 17:00
    - 2026-11-12 17:00
caller:
  number: 06 39 98 87 66
  opening: Je pars les deux dernières semaines d'octobre, à partir du 19, faut m'enlever le kiné pendant ce temps-là. Le reste on garde.
  persona: Matter-of-fact.
  goal: 'You are Pascal Guillot (born 9 August 1970, phone 06 39 98 87 66, already a patient here), with M. Garcia on Thursdays at 17:00;
    you are back on 1 November. You don''t have the dates in your head and agree to what is read. Afterwards: « du coup je reprends
    quand, à mon retour ? ». Keep to the quoted words and answer only what is asked. You end the call if you have had to repeat yourself
    twice or refuse two offers that plainly do not fit.'
outcome:
  cancelled:
  - patient: Pascal Guillot
    appointment: 2026-10-22 17:00
  - patient: Pascal Guillot
    appointment: 2026-10-29 17:00
  heard:
  - 5 novembre
