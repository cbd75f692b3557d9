tags:
- hard
- book
clinic: group-practice
now: 2026-10-08 10:00
agenda:
  patients:
  - patient: Roger Benoit
    phone: 06 39 98 23 20
    birth_date: 1954-08-08
    usual_practitioner: marchand
caller:
  number: 06 39 98 23 20
  opening: Bonjour, c'est pour le contrôle annuel depuis mon infarctus d'il y a six ans, tout va bien, avec le docteur Marchand,
    en novembre.
  persona: Jovial.
  goal: 'You feel perfectly well. Asked when, or at the first offer: "le premier jeudi du mois, le plus tôt l''après-midi".

    Facts, for when you are asked (you are the first named, unless said otherwise above): Roger Benoit, born 8 August 1954,
    already a patient (of Dr Marchand). Phone for all: 06 39 98 23 20.

    You never compare an offer with your earlier words; once your wishes are out, you agree to what is proposed. You give
    each wish a single time, in those everyday words, and other facts only when asked; you hang up if you have to repeat yourself
    twice.'
wishes:
  book:
  - patient: Roger Benoit
    phone: 06 39 98 23 20
    visit_type: consultation
    practitioners:
    - marchand
    first_day: 2026-11-05
    last_day: 2026-11-05
    earliest: '14:00'
    latest: '14:00'
