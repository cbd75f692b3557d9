tags:
- hard
- cancelled
- inbox
- heard
clinic: group-practice
now: 2026-11-17 18:00
agenda:
  patients:
  - patient: Sylvain Brunet
    phone: 06 39 98 14 38
    birth_date: 1970-01-22
    usual_practitioner: roux
  appointments:
  - patient: Sylvain Brunet
    phone: 06 39 98 14 38
    visit_type: consultation
    practitioner: roux
    start: 2026-11-18 09:00
  - patient: Sylvain Brunet
    phone: 06 39 98 14 38
    visit_type: physio
    practitioner: garcia
    start: 2026-11-19 16:00
caller:
  number: 06 39 98 14 38
  hides_number: true
  opening: Bonsoir, j'annule demain matin, et mon kiné de jeudi, rappelez-moi l'heure.
  persona: Curt.
  goal: 'The physio is kept; you only want its time, and do not ask again. No new appointment. You can read a texted code.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Sylvain Brunet, born 22 January
    1970, already a patient (of Dr Roux). Phone for all: 06 39 98 14 38.

    Having said what you need, you assume it was heard and say yes to the slot that follows. Keep to the words quoted, once
    each, and answer only what is asked. The second time you are made to repeat something, you give up and hang up.'
outcome:
  cancelled:
  - patient: Sylvain Brunet
    appointment: 2026-11-18 09:00
  inbox:
  - kind:
    - late_cancellation
  heard:
  - 16 h|16 heures|16h
