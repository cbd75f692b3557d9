tags:
- hard
clinic: group-practice
now: 2026-10-26 09:00
agenda:
  patients:
  - patient: Brigitte Salmon
    phone: 06 39 98 63 91
    birth_date: '1964-10-10'
    usual_practitioner: roux
caller:
  number: 06 39 98 63 91
  opening: Il me faut le docteur Roux cette semaine, après je pars un mois et demi.
  persona: Firm.
  goal: You are Brigitte Salmon (born 10 October 1964, phone 06 39 98 63 91, already a patient of Dr Roux), for a routine consultation.
    No other doctor and no later date will do. Once it is clear there is nothing, ask that someone ring you « chez ma sœur, au 01 99
    00 77 31 ». Say each wish once, and volunteer nothing that you are not asked. Made to repeat yourself twice, or after turning down
    two unsuitable offers, you hang up.
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    phone: 01 99 00 77 31
