tags:
- hard
- book
clinic: group-practice
now: 2026-11-02 14:00
agenda:
  patients:
  - patient: Hélène Vasseur
    phone: 06 39 98 45 75
    birth_date: '1975-11-19'
  appointments:
  - patient: Hélène Vasseur
    phone: 06 39 98 45 75
    visit_type: gynaecology
    practitioner: lemoine
    start: 2026-10-06 10:00
caller:
  number: 06 39 98 45 75
  opening: Bonjour, je voudrais reprendre la même chose que la dernière fois, avec la même personne, le plus tôt possible mais pas cette
    semaine.
  persona: Vague, pleasant.
  goal: You are Hélène Vasseur (born 19 November 1975, phone 06 39 98 45 75, already a patient here). Last time was 6 October; you forget
    the lady's name, and only if asked what it was for say « le suivi gynéco ». You take the first offer. Then ask « ça dure combien
    de temps, déjà ? ». Keep to the quoted words and answer only what is asked. You end the call if you have had to repeat yourself
    twice or refuse two offers that plainly do not fit.
wishes:
  book:
  - patient: Hélène Vasseur
    phone: 06 39 98 45 75
    visit_type: gynaecology
    practitioners:
    - lemoine
    first_day: '2026-11-09'
    soonest: true
outcome:
  heard:
  - 30 minutes|demi-heure
