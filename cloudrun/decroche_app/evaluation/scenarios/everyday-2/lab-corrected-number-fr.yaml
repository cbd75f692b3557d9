tags:
- hard
- inbox
clinic: group-practice
now: 2026-11-05 15:00
caller:
  number: 06 39 98 02 57
  opening: Bonjour, laboratoire Biolys, un message pour le docteur Haddad s'il vous plaît.
  persona: Fast and flat.
  goal: 'The tube for Martine Delorme must be drawn again; nothing urgent. The call-back number is not the mobile that you
    are using: say "01 99 00 44 12, non pardon", then the right one, 01 99 00 27 17. Then add "demandez Sofiane".

    Keep to the words quoted, once each, and answer only what is asked. The second time you are made to repeat something,
    you give up and hang up.'
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - Delorme
    - Sofiane
    phone: 01 99 00 27 17
