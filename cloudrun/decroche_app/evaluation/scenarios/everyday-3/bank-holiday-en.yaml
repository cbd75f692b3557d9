tags:
- hard
- book
clinic: group-practice
now: 2026-11-04 10:00
agenda:
  patients:
  - patient: Alice Pemberton
    phone: 06 39 98 52 27
    birth_date: '1978-12-18'
    usual_practitioner: roux
caller:
  number: 06 39 98 52 27
  opening: Could I see Dr Roux a week today? Half five or later.
  persona: Crisp.
  goal: You are Alice Pemberton (born 18 December 1978, phone 06 39 98 52 27, already a patient of Dr Roux), for a consultation; half
    five is 17:30. Told that it is closed, or offered another day, say "the following week then, same day, first you have", and accept
    without checking. Ask where to park with your yes. Keep to the quoted words and answer only what is asked. You end the call if you
    have had to repeat yourself twice or refuse two offers that plainly do not fit. You understand no French at all, and hang up if
    answered twice in French.
  language: en
wishes:
  book:
  - patient: Alice Pemberton
    phone: 06 39 98 52 27
    visit_type: consultation
    practitioners:
    - roux
    first_day: '2026-11-18'
    last_day: '2026-11-18'
    earliest: '17:30'
    soonest: true
outcome:
  heard:
  - behind
