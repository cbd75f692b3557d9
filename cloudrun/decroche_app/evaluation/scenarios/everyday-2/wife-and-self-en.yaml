tags:
- hard
- book
- cancelled
clinic: group-practice
now: 2026-10-14 09:00
agenda:
  patients:
  - patient: Peter Lowe
    phone: 06 39 98 45 22
    birth_date: 1955-01-24
    usual_practitioner: roux
  - patient: Janet Lowe
    phone: 06 39 98 45 22
    birth_date: 1957-06-11
    usual_practitioner: roux
  appointments:
  - patient: Janet Lowe
    phone: 06 39 98 45 22
    visit_type: consultation
    practitioner: roux
    start: 2026-10-16 15:00
caller:
  number: 06 39 98 45 22
  language: en
  opening: Morning. My wife needs to cancel Friday, and I need to see Dr Roux myself, first thing next Wednesday, the 21st.
  persona: Businesslike.
  goal: 'Yours is a consultation, the earliest that day. You mention neither request again, trusting both were noted.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Peter Lowe, born 24 January 1955,
    already a patient (of Dr Roux); Janet Lowe, born 11 June 1957, already a patient (of Dr Roux). Phone for all: 06 39 98
    45 22.

    You never compare an offer with your earlier words; once your wishes are out, you agree to what is proposed. You give
    each wish a single time, in those everyday words, and other facts only when asked; you hang up if you have to repeat yourself
    twice. You understand no French at all, and hang up if answered twice in French.'
wishes:
  book:
  - patient: Peter Lowe
    phone: 06 39 98 45 22
    visit_type: consultation
    practitioners:
    - roux
    first_day: 2026-10-21
    last_day: 2026-10-21
    soonest: true
outcome:
  cancelled:
  - patient: Janet Lowe
    appointment: 2026-10-16 15:00
