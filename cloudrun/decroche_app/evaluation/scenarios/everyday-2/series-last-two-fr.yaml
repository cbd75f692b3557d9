tags:
- hard
- cancelled
- inbox
clinic: group-practice
now: 2026-11-02 14:00
agenda:
  patients:
  - patient: Kévin Marty
    phone: 06 39 98 12 69
    birth_date: 1998-03-23
    usual_practitioner: roux
  appointments:
  - patient: Kévin Marty
    phone: 06 39 98 12 69
    visit_type: physio
    practitioner: faure
    start: 2026-11-04 15:00
    later:
    - 2026-11-18 15:00
    - 2026-11-25 15:00
    - 2026-12-02 15:00
caller:
  number: 06 39 98 12 69
  opening: Salut, la kiné m'a dit de supprimer les deux dernières séances, et faudrait aussi dire au docteur Roux de me refaire
    l'ordonnance de Ventoline.
  persona: Young, offhand.
  goal: 'You do not know the dates. The prescription is only a message, you are breathing fine, and you do not mention it
    again unless asked about it.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Kévin Marty, born 23 March 1998,
    already a patient (of Dr Roux). Phone for all: 06 39 98 12 69.

    You never compare an offer with your earlier words; once your wishes are out, you agree to what is proposed. You give
    each wish a single time, in those everyday words, and other facts only when asked; you hang up if you have to repeat yourself
    twice.'
outcome:
  cancelled:
  - patient: Kévin Marty
    appointment: 2026-11-25 15:00
  - patient: Kévin Marty
    appointment: 2026-12-02 15:00
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - Ventoline
