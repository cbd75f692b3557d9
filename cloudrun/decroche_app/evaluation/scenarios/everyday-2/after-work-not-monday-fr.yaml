tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-10-12 09:30
agenda:
  patients:
  - patient: Sandrine Perrot
    phone: 06 39 98 17 13
    birth_date: 1979-04-08
    usual_practitioner: haddad
caller:
  number: 06 39 98 17 13
  opening: Bonjour, le prochain rendez-vous avec le docteur Haddad, mais je finis à 18 h et j'ai une demi-heure de route.
  persona: Brisk, at her desk.
  goal: 'You want a consultation. At the first offer add "ah, le lundi j''ai chorale", then take the next. With your yes ask
    "c''est combien maintenant ?"

    Facts, for when you are asked (you are the first named, unless said otherwise above): Sandrine Perrot, born 8 April 1979,
    already a patient (of Dr Haddad). Phone for all: 06 39 98 17 13.

    You never compare an offer with your earlier words; once your wishes are out, you agree to what is proposed. Say each
    wish once, in the quoted words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice, you hang
    up.'
wishes:
  book:
  - patient: Sandrine Perrot
    phone: 06 39 98 17 13
    visit_type: consultation
    practitioners:
    - haddad
    earliest: '18:30'
    weekdays:
    - tuesday
    - wednesday
    - thursday
    - friday
    - saturday
    soonest: true
outcome:
  heard:
  - 30 euros
