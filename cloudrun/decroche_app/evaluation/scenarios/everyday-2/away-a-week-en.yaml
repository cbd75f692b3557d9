tags:
- hard
- move
- cancelled
clinic: group-practice
now: 2026-10-28 14:00
agenda:
  patients:
  - patient: Colin Baxter
    phone: 06 39 98 71 05
    birth_date: 1953-11-09
  appointments:
  - patient: Colin Baxter
    phone: 06 39 98 71 05
    visit_type: physio
    practitioner: garcia
    start: 2026-11-02 10:00
    later:
    - 2026-11-09 10:00
    - 2026-11-16 10:00
    - 2026-11-23 10:00
caller:
  number: 06 39 98 71 05
  language: en
  opening: Hello, I'm back in England the week of the ninth, so scrap that physio, and the one after it needs to go to the
    Thursday.
  persona: Bluff.
  goal: 'The moved one stays in its week with M. Garcia, "usual time". The others remain.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Colin Baxter, born 9 November 1953,
    already a patient. Phone for all: 06 39 98 71 05.

    You never compare an offer with your earlier words; once your wishes are out, you agree to what is proposed. You give
    each wish a single time, in those everyday words, and other facts only when asked; you hang up if you have to repeat yourself
    twice. You understand no French at all, and hang up if answered twice in French.'
wishes:
  move:
  - patient: Colin Baxter
    appointments:
    - 2026-11-16 10:00
    practitioners:
    - garcia
    first_day: 2026-11-19
    last_day: 2026-11-19
    earliest: '10:00'
    latest: '10:00'
outcome:
  cancelled:
  - patient: Colin Baxter
    appointment: 2026-11-09 10:00
