tags:
- hard
- inbox
clinic: group-practice
now: 2026-10-20 11:15
caller:
  number: 01 99 00 26 16
  opening: Bonjour, pharmacie du Bourg, madame Klein, j'ai une question pour le docteur Roux sur une ordonnance.
  persona: Professional, customers waiting.
  goal: 'It concerns the dose of Previscan for Robert Salmon; he has not taken any yet. Ask to be rung back "au 01 99 00 26
    16, poste 214". At the read-back or confirmation add "précisez qu''il est aussi sous Cordarone". Your number is 01 99
    00 26 16.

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
    - Salmon
    - Previscan
    - Cordarone
    - '214'
    phone: 01 99 00 26 16
