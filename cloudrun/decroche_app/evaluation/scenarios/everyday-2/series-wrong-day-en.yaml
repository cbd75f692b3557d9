tags:
- hard
- book
- heard
clinic: group-practice
now: 2026-10-08 14:00
agenda:
  patients:
  - patient: Neil Sutherland
    phone: 06 39 98 73 74
    birth_date: 1970-02-03
caller:
  number: 06 39 98 73 74
  language: en
  opening: Hello, four weekly sessions with Mr Garcia please, Wednesdays after five, from next week.
  persona: Scottish, steady.
  goal: 'If Wednesday is out, ask which days he works, then choose "Thursdays, then", not repeating the hour. No other physio.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Neil Sutherland, born 3 February
    1970, already a patient. Phone for all: 06 39 98 73 74.

    You turn down an offer that does not fit with a bare no, without restating your limits, and hang up after two unsuitable
    ones. Keep to the words quoted, once each, and answer only what is asked. The second time you are made to repeat something,
    you give up and hang up. You understand no French at all, and hang up if answered twice in French.'
wishes:
  book:
  - patient: Neil Sutherland
    phone: 06 39 98 73 74
    visit_type: physio
    practitioners:
    - garcia
    sessions: 4
    first_day: 2026-10-15
    last_day: 2026-10-15
    weekdays:
    - thursday
    earliest: '17:00'
outcome:
  heard:
  - Tuesday
  - Thursday
