tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-10-06 14:00
agenda:
  patients:
  - patient: Marcel Thibaud
    phone: 06 39 98 59 91
    birth_date: 1948-12-05
    usual_practitioner: marchand
caller:
  number: 06 39 98 59 91
  opening: Bonjour, c'est pour voir Marchand, dès que possible mais pas le matin, j'ai l'infirmière.
  persona: Gruff, few words.
  goal: 'You do not say that he has been your doctor for years unless asked. Told that he takes no new patients, you just
    say "ben je suis pas nouveau". No other doctor. Ask at the end if cheques are taken.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Marcel Thibaud, born 5 December
    1948, already a patient (of Dr Marchand). Phone for all: 06 39 98 59 91.

    You never compare an offer with your earlier words; once your wishes are out, you agree to what is proposed. Keep to the
    words quoted, once each, and answer only what is asked. The second time you are made to repeat something, you give up
    and hang up.'
wishes:
  book:
  - patient: Marcel Thibaud
    phone: 06 39 98 59 91
    visit_type: consultation
    practitioners:
    - marchand
    earliest: '12:00'
    first_day: 2026-10-08
    soonest: true
outcome:
  heard:
  - chèque
