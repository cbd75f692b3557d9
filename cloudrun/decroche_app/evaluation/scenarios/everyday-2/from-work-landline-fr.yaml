tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-10-21 15:00
caller:
  number: 06 39 98 02 57
  hides_number: true
  opening: Bonjour, j'appelle avec le téléphone d'une collègue, je voudrais une téléconsultation vendredi.
  persona: Bright, quick.
  goal: 'This Friday, any doctor. Give only your own number. On time: "après ma réunion, elle finit à 16 h 30". Ask the price
    with your yes.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Noémie Carlier, born 25 October
    2000, never seen at the practice. Phone for all: 06 39 98 32 02.

    You turn down an offer that does not fit with a bare no, without restating your limits, and hang up after two unsuitable
    ones. Say each wish once, in the quoted words, never as exact limits. Volunteer nothing else. Made to repeat yourself
    twice, you hang up.'
wishes:
  book:
  - patient: Noémie Carlier
    phone: 06 39 98 32 02
    visit_type: video
    birth_date: 2000-10-25
    practitioners:
    - roux
    first_day: 2026-10-23
    last_day: 2026-10-23
    earliest: '16:30'
outcome:
  heard:
  - 25 euros
