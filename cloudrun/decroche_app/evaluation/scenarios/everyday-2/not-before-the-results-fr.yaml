tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-11-05 09:00
agenda:
  patients:
  - patient: Laurence Picard
    phone: 06 39 98 67 67
    birth_date: 1967-07-19
    usual_practitioner: marchand
caller:
  number: 06 39 98 67 67
  opening: Bonjour, je fais ma prise de sang lundi prochain et je dois voir le docteur Marchand au moins trois jours après,
    dès que possible.
  persona: Conscientious.
  goal: 'At the first offer add "l''après-midi, c''est mieux, le matin je garde mon petit-fils". Ask whether the pushchair
    will get in.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Laurence Picard, born 19 July 1967,
    already a patient (of Dr Marchand). Phone for all: 06 39 98 67 67.

    Having said what you need, you assume it was heard and say yes to the slot that follows. You give each wish a single time,
    in those everyday words, and other facts only when asked; you hang up if you have to repeat yourself twice.'
wishes:
  book:
  - patient: Laurence Picard
    phone: 06 39 98 67 67
    visit_type: consultation
    practitioners:
    - marchand
    first_day: 2026-11-12
    earliest: '13:00'
    soonest: true
outcome:
  heard:
  - plain-pied|accessibles|accessible
