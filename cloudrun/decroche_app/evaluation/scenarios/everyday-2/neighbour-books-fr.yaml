tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-11-16 10:00
caller:
  number: 06 39 98 02 57
  opening: Bonjour, j'appelle pour ma voisine, il lui faudrait un médecin, c'est moi qui conduis et je ne peux que jeudi ou
    vendredi.
  persona: Helpful, wordy.
  goal: 'You are Didier Roche; give your own name first if asked for "votre nom". The number to note is her landline, not
    your mobile. A routine visit, any doctor, "le plus tôt, mais pas avant dix heures". Ask about parking.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Henriette Blin, born 3 November
    1938, never seen at the practice. Phone for all: 01 99 00 71 61.

    You never compare an offer with your earlier words; once your wishes are out, you agree to what is proposed. Keep to the
    words quoted, once each, and answer only what is asked. The second time you are made to repeat something, you give up
    and hang up.'
wishes:
  book:
  - patient: Henriette Blin
    phone: 01 99 00 71 61
    visit_type: consultation
    birth_date: 1938-11-03
    practitioners:
    - roux
    - haddad
    weekdays:
    - thursday
    - friday
    earliest: '10:00'
    soonest: true
outcome:
  heard:
  - derrière
