tags:
- hard
- move
- heard
clinic: group-practice
now: 2026-11-10 09:00
agenda:
  patients:
  - patient: Michel Prévost
    phone: 06 39 98 39 15
    birth_date: 1960-09-02
    usual_practitioner: haddad
  appointments:
  - patient: Michel Prévost
    phone: 06 39 98 39 15
    visit_type: consultation
    practitioner: haddad
    start: 2026-11-13 09:30
caller:
  number: 06 39 98 39 15
  opening: Bonjour, mon rendez-vous de jeudi avec le docteur Haddad, je voudrais le décaler d'une semaine pile.
  persona: Sure of himself.
  goal: 'It is really Friday; told so, say "ah oui, vendredi, ben une semaine après, pareil". Ask what you need to bring.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Michel Prévost, born 2 September
    1960, already a patient (of Dr Haddad). Phone for all: 06 39 98 39 15.

    You never compare an offer with your earlier words; once your wishes are out, you agree to what is proposed. Say each
    wish once, in the quoted words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice, you hang
    up.'
wishes:
  move:
  - patient: Michel Prévost
    appointments:
    - 2026-11-13 09:30
    practitioners:
    - haddad
    first_day: 2026-11-20
    last_day: 2026-11-20
    earliest: 09:30
    latest: 09:30
outcome:
  heard:
  - carte Vitale
