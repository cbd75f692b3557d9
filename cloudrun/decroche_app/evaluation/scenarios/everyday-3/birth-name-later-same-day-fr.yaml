tags:
- hard
- move
clinic: group-practice
now: 2026-11-10 09:00
agenda:
  patients:
  - patient: Émilie Roche
    phone: 06 39 98 61 96
    birth_name: Vidal
    birth_date: '1990-08-30'
  appointments:
  - patient: Émilie Roche
    phone: 06 39 98 61 96
    visit_type: pregnancy
    practitioner: lemoine
    start: 2026-11-17 10:00
caller:
  number: 06 39 98 61 96
  opening: Bonjour, Émilie Vidal, j'ai la sage-femme mardi 17, je peux venir plus tard le même jour ? Après quatre heures.
  persona: Cheerful.
  goal: You are Émilie Roche (born 30 August 1990, phone 06 39 98 61 96, already a patient here), but you go by your birth name Vidal
    and give Roche only if asked for another name. The pregnancy visit is at 10:00. Take the first offer; say with the yes « faut que
    je compte combien de temps ? ». Keep to the quoted words and answer only what is asked. You end the call if you have had to repeat
    yourself twice or refuse two offers that plainly do not fit.
wishes:
  move:
  - patient: Émilie Roche
    appointments:
    - 2026-11-17 10:00
    practitioners:
    - lemoine
    first_day: '2026-11-17'
    last_day: '2026-11-17'
    earliest: '16:00'
outcome:
  heard:
  - 45 minutes|trois quarts
