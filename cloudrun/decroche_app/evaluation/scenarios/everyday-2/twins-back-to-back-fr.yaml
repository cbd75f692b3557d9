tags:
- hard
- book
clinic: group-practice
now: 2026-11-02 09:15
agenda:
  patients:
  - patient: Léon Guérin
    phone: 06 39 98 73 17
    birth_date: 2024-05-11
    usual_practitioner: roux
  - patient: Rose Guérin
    phone: 06 39 98 73 17
    birth_date: 2024-05-11
    usual_practitioner: roux
caller:
  number: 06 39 98 73 17
  opening: Bonjour, c'est pour les vaccins de mes jumeaux, l'un derrière l'autre, mercredi de la semaine prochaine avec le
    docteur Roux.
  persona: Tired father.
  goal: 'You are their father Paul. That Wednesday turns out to be a holiday; on learning that it cannot be had, say "le mercredi
    suivant alors, après la sieste, pas avant 16 h". For the second birth date say "ben pareil".

    Facts, for when you are asked (you are the first named, unless said otherwise above): Léon Guérin, born 11 May 2024, already
    a patient (of Dr Roux); Rose Guérin, born 11 May 2024, already a patient (of Dr Roux). Phone for all: 06 39 98 73 17.

    If a slot does not suit, you only say that it does not; a second unsuitable offer and you give up and hang up. Say each
    wish once, in the quoted words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice, you hang
    up.'
wishes:
  book:
  - patient: Léon Guérin
    phone: 06 39 98 73 17
    visit_type: child
    practitioners:
    - roux
    first_day: 2026-11-18
    last_day: 2026-11-18
    earliest: '16:00'
  - patient: Rose Guérin
    phone: 06 39 98 73 17
    visit_type: child
    practitioners:
    - roux
    first_day: 2026-11-18
    last_day: 2026-11-18
    earliest: '16:00'
    beside_previous: true
