tags:
- hard
- inbox
clinic: group-practice
now: 2026-11-05 11:00
caller:
  number: +44 7700 900190
  language: en
  opening: Hello, this is Dr Okafor, a GP in Leeds, with a message for Dr Roux.
  persona: Courteous, pressed.
  goal: 'You need the dose of methotrexate for her patient Susan Tilley; not urgent. Spell "O, K, A, F, O, R". Ring back on
    this number, "extension 418". After the read-back add "ask for Brenda if I''m in clinic". Your number is +44 7700 900190.

    Say each wish once, in the quoted words, never as exact limits. Volunteer nothing else. Made to repeat yourself twice,
    you hang up. You understand no French at all, and hang up if answered twice in French.'
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - Okafor
    - Tilley
    - '418'
    - Brenda
    phone: +44 7700 900190
