tags:
- hard
- move
clinic: group-practice
now: 2026-10-20 09:00
agenda:
  patients:
  - patient: Graham Whitlock
    phone: 06 39 98 50 32
    birth_date: '1952-09-17'
    usual_practitioner: marchand
  appointments:
  - patient: Graham Whitlock
    phone: 06 39 98 50 32
    visit_type: consultation
    practitioner: marchand
    start: 2026-10-22 15:00
caller:
  number: 06 39 98 50 32
  opening: Good morning. Could you push my Thursday appointment back a fortnight? Same time. And I'll need to know what I should bring.
  persona: Retired, genial.
  goal: You are Graham Whitlock (born 17 September 1952, phone 06 39 98 50 32, already a patient of Dr Marchand), due on the 22nd at
    15:00. You trust the date given, and don't ask your question again. You never restate your wishes as exact limits, and give details
    only when asked. A second forced repetition, or a second offer that ignores what you said, and you give up and hang up. You understand
    no French at all, and hang up if answered twice in French.
  language: en
wishes:
  move:
  - patient: Graham Whitlock
    appointments:
    - 2026-10-22 15:00
    practitioners:
    - marchand
    first_day: '2026-11-05'
    last_day: '2026-11-05'
    earliest: '15:00'
    latest: '15:00'
outcome:
  heard:
  - Vitale
