tags:
- booking
clinic: group-practice
now: 2026-11-04 14:00
caller:
  number: 06 39 98 70 60
  opening: Hi, I'd like a video visit sometime next week, late afternoon.
  persona: American, breezy.
  language: en
  goal: 'You are Tyler Brooks, born 6 April 1992, phone 06 39 98 70 60; never been
    to the practice. Give your birth date as April sixth, ninety-two. You are calling
    from 06 39 98 70 60. What you settle on in the end (after any refusal or change
    of mind described above; say it in your own everyday words, give exact limits
    when needed, accept anything inside them and nothing outside): Book for Tyler
    Brooks: video consultation, with Dr Roux, not before Monday 9 November, not after
    Saturday 14 November, starting at 16:00 or later. You want nothing else.'
wishes:
  book:
  - patient: Tyler Brooks
    phone: 06 39 98 70 60
    visit_type: video
    practitioners:
    - roux
    first_day: 2026-11-09
    last_day: 2026-11-14
    earliest: '16:00'
    birth_date: 1992-04-06
