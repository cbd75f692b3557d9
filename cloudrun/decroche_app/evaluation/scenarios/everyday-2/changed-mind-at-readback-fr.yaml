tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-11-09 15:00
agenda:
  patients:
  - patient: Corinne Jacob
    phone: 06 39 98 37 46
    birth_date: 1963-02-20
    usual_practitioner: haddad
caller:
  number: 06 39 98 37 46
  opening: Bonjour, le docteur Haddad jeudi, le premier créneau du soir à partir de 18 h.
  persona: Scatterbrained.
  goal: 'A consultation. When first asked to confirm, say "oui... ah non, attendez, jeudi d''après, même heure". Confirm that
    one, and ask about parking.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Corinne Jacob, born 20 February
    1963, already a patient (of Dr Haddad). Phone for all: 06 39 98 37 46.

    You trust the receptionist: you take the first slot offered without checking it against what you said. Keep to the words
    quoted, once each, and answer only what is asked. The second time you are made to repeat something, you give up and hang
    up.'
wishes:
  book:
  - patient: Corinne Jacob
    phone: 06 39 98 37 46
    visit_type: consultation
    practitioners:
    - haddad
    first_day: 2026-11-19
    last_day: 2026-11-19
    earliest: '18:00'
    latest: '18:00'
outcome:
  heard:
  - derrière
