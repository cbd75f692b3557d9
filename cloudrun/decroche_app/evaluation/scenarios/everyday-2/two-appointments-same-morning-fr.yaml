tags:
- hard
- book
clinic: group-practice
now: 2026-11-09 11:00
agenda:
  patients:
  - patient: Christelle Adam
    phone: 06 39 98 13 32
    birth_date: 1978-08-26
    usual_practitioner: roux
caller:
  number: 06 39 98 13 32
  opening: Bonjour, je viens de loin, je voudrais la sage-femme pour un frottis et le docteur Roux juste avant ou juste après,
    mardi 17.
  persona: Practical.
  goal: 'The doctor is for a consultation. When times come up: "le matin, mon car arrive à dix heures, comptez un quart d''heure
    à pied".

    Facts, for when you are asked (you are the first named, unless said otherwise above): Christelle Adam, born 26 August
    1978, already a patient (of Dr Roux). Phone for all: 06 39 98 13 32.

    You turn down an offer that does not fit with a bare no, without restating your limits, and hang up after two unsuitable
    ones. Say each wish once, in the quoted words, never as exact limits. Volunteer nothing else. Made to repeat yourself
    twice, you hang up.'
wishes:
  book:
  - patient: Christelle Adam
    phone: 06 39 98 13 32
    visit_type: gynaecology
    practitioners:
    - lemoine
    first_day: 2026-11-17
    last_day: 2026-11-17
    earliest: '10:15'
    latest: '12:00'
  - patient: Christelle Adam
    phone: 06 39 98 13 32
    visit_type: consultation
    practitioners:
    - roux
    first_day: 2026-11-17
    last_day: 2026-11-17
    earliest: '10:15'
    latest: '12:30'
    beside_previous: true
