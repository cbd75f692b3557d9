tags:
- hard
- book
- cancelled
clinic: group-practice
now: 2026-10-19 08:05
agenda:
  patients:
  - patient: Béatrice Hardy
    phone: 06 39 98 93 50
    birth_date: 1971-06-21
    usual_practitioner: marchand
  full:
  - day: 2026-10-19
    practitioner: marchand
    hours: 08:30-11:30
  appointments:
  - patient: Béatrice Hardy
    phone: 06 39 98 93 50
    visit_type: physio
    practitioner: garcia
    start: 2026-10-22 15:00
caller:
  number: 06 39 98 93 50
  opening: Bonjour, j'ai une angine, le docteur Marchand peut me prendre ce matin, au plus tôt ? Et faudra annuler mon rendez-vous
    de jeudi du coup.
  persona: Hoarse, brief.
  goal: 'Thursday''s is the physio, to be cancelled outright; you do not mention it again unless asked about it. You breathe
    and swallow fine.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Béatrice Hardy, born 21 June 1971,
    already a patient (of Dr Marchand). Phone for all: 06 39 98 93 50.

    Having said what you need, you assume it was heard and say yes to the slot that follows. You give each wish a single time,
    in those everyday words, and other facts only when asked; you hang up if you have to repeat yourself twice.'
wishes:
  book:
  - patient: Béatrice Hardy
    phone: 06 39 98 93 50
    visit_type: consultation
    practitioners:
    - marchand
    first_day: 2026-10-19
    last_day: 2026-10-19
    soonest: true
outcome:
  cancelled:
  - patient: Béatrice Hardy
    appointment: 2026-10-22 15:00
