tags:
- hard
clinic: group-practice
now: 2026-11-12 15:00
caller:
  number: +44 7700 900700
  opening: Good afternoon, Dr Okafor from Leeds General, with a message for Dr Haddad about a mutual patient.
  persona: Authoritative, busy.
  goal: The patient is Nigel Frobisher, spelled once. You have changed him to Ramipril; not urgent. Ring back on +44 7700 900788 rather
    than this phone. After the read-back add "and have them ask for bleep 3062". Say each wish once, and volunteer nothing that you
    are not asked. Made to repeat yourself twice, or after turning down two unsuitable offers, you hang up. You understand no French
    at all, and hang up if answered twice in French.
  language: en
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - Frobisher
    - Ramipril
    - '3062'
    phone: +44 7700 900788
