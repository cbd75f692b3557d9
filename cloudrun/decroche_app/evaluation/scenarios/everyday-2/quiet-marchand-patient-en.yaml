tags:
- hard
- book
- inbox
clinic: group-practice
now: 2026-11-10 14:00
agenda:
  patients:
  - patient: Alan Prescott
    phone: 06 39 98 85 31
    birth_date: 1947-09-19
    usual_practitioner: marchand
  full:
  - day: 2026-11-16
    practitioner: marchand
    hours: 14:00-16:30
caller:
  number: 06 39 98 85 31
  language: en
  opening: Hello, Dr Marchand please, the soonest he has on a Monday afternoon.
  persona: Taciturn.
  goal: 'A consultation. Only if asked or refused do you say that you have been with him for years. In your second turn add
    "and tell him I''m nearly out of Ramipril", a message you never repeat.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Alan Prescott, born 19 September
    1947, already a patient (of Dr Marchand). Phone for all: 06 39 98 85 31.

    You trust the receptionist: you take the first slot offered without checking it against what you said. Keep to the words
    quoted, once each, and answer only what is asked. The second time you are made to repeat something, you give up and hang
    up. You understand no French at all, and hang up if answered twice in French.'
wishes:
  book:
  - patient: Alan Prescott
    phone: 06 39 98 85 31
    visit_type: consultation
    practitioners:
    - marchand
    weekdays:
    - monday
    earliest: '13:00'
    soonest: true
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - Ramipril
