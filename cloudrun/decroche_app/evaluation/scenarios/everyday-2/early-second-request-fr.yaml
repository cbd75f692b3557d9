tags:
- hard
- book
- cancelled
clinic: group-practice
now: 2026-10-15 10:30
agenda:
  patients:
  - patient: Nadia Ferrand
    phone: 06 39 98 80 30
    birth_date: 1975-07-27
    usual_practitioner: haddad
  appointments:
  - patient: Nadia Ferrand
    phone: 06 39 98 80 30
    visit_type: gynaecology
    practitioner: lemoine
    start: 2026-10-20 14:00
caller:
  number: 06 39 98 80 30
  opening: 'Bonjour, deux choses : annuler la sage-femme mardi, et prendre le premier samedi qu''il y a avec le docteur Haddad.'
  persona: Efficient, says things once.
  goal: 'The Saturday is a consultation for you. You never bring up either request again; asked if there is anything else,
    you say "non, si tout est fait".

    Facts, for when you are asked (you are the first named, unless said otherwise above): Nadia Ferrand, born 27 July 1975,
    already a patient (of Dr Haddad). Phone for all: 06 39 98 80 30.

    You never compare an offer with your earlier words; once your wishes are out, you agree to what is proposed. Say each
    wish once, in the quoted words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice, you hang
    up.'
wishes:
  book:
  - patient: Nadia Ferrand
    phone: 06 39 98 80 30
    visit_type: consultation
    practitioners:
    - haddad
    weekdays:
    - saturday
    soonest: true
outcome:
  cancelled:
  - patient: Nadia Ferrand
    appointment: 2026-10-20 14:00
