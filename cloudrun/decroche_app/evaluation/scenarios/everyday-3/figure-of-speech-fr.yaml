tags:
- hard
- book
clinic: group-practice
now: 2026-10-21 10:00
agenda:
  patients:
  - patient: Corinne Jacob
    phone: 06 39 98 91 56
    birth_date: '1969-09-21'
caller:
  number: 06 39 98 91 56
  opening: Bonjour, ce dos me tue, le docteur m'a prescrit un bilan kiné. Le plus tôt possible, mais que les après-midi, et pas aujourd'hui.
  persona: Theatrical; in no danger.
  goal: You are Corinne Jacob (born 21 September 1969, phone 06 39 98 91 56, already a patient here), with an old backache and nothing
    alarming. At the first offer with M. Garcia, or if asked whom, say « je préfère une femme ». Accept the next one blindly, and ask
    what to bring. You never restate your wishes as exact limits, and give details only when asked. A second forced repetition, or a
    second offer that ignores what you said, and you give up and hang up.
wishes:
  book:
  - patient: Corinne Jacob
    phone: 06 39 98 91 56
    visit_type: assessment
    practitioners:
    - faure
    first_day: '2026-10-22'
    earliest: '13:00'
    soonest: true
outcome:
  heard:
  - ordonnance
