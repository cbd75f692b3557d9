tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-11-02 13:00
agenda:
  patients:
  - patient: Clara Besson
    phone: 06 39 98 83 62
    birth_date: 1994-11-20
    usual_practitioner: haddad
caller:
  number: 06 39 98 83 62
  opening: Bonjour, une visio avec le docteur Haddad, au plus tôt, après 17 h.
  persona: Cool, terse.
  goal: 'If he does no video: "tant pis, en visio avec quelqu''un d''autre". Video matters more than the doctor; you are not
    Dr Marchand''s patient. Ask how it works.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Clara Besson, born 20 November 1994,
    already a patient (of Dr Haddad). Phone for all: 06 39 98 83 62.

    Having said what you need, you assume it was heard and say yes to the slot that follows. Say each wish once, in the quoted
    words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice, you hang up.'
wishes:
  book:
  - patient: Clara Besson
    phone: 06 39 98 83 62
    visit_type: video
    practitioners:
    - roux
    earliest: '17:00'
    soonest: true
outcome:
  heard:
  - lien
