tags:
- hard
- move
- heard
clinic: group-practice
now: 2026-11-09 10:00
agenda:
  patients:
  - patient: Yvette Colin
    phone: 01 99 00 18 08
    usual_practitioner: haddad
  appointments:
  - patient: Yvette Colin
    phone: 01 99 00 18 08
    visit_type: consultation
    practitioner: haddad
    start: 2026-11-12 09:00
caller:
  number: 01 99 00 18 08
  opening: Bonjour, il faut que je change mon rendez-vous, ma fille ne peut m'emmener que le samedi.
  persona: Elderly, a little lost.
  goal: 'It is this Thursday at nine with Dr Haddad, which you say only if asked. You want "le premier samedi possible, mais
    pas avant dix heures", same doctor. Ask if your wheelchair will get in.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Yvette Colin, born 19 March 1941,
    already a patient (of Dr Haddad). Phone for all: 01 99 00 18 08.

    Having said what you need, you assume it was heard and say yes to the slot that follows. Keep to the words quoted, once
    each, and answer only what is asked. The second time you are made to repeat something, you give up and hang up.'
wishes:
  move:
  - patient: Yvette Colin
    appointments:
    - 2026-11-12 09:00
    practitioners:
    - haddad
    weekdays:
    - saturday
    earliest: '10:00'
    soonest: true
outcome:
  heard:
  - plain-pied|accessibles|accessible
