tags:
- hard
clinic: group-practice
now: 2026-10-21 11:00
caller:
  number: 01 99 00 45 00
  opening: Bonjour, Sophie Renard, infirmière à l'hôpital, un message pour le docteur Roux au sujet de monsieur Albert Tessier.
  persona: Professional, hurried.
  goal: 'You are the nurse. Message: he goes home on Friday and his Previscan needs reviewing. Call back on 01 99 00 45 12, « poste
    4417 ». At the read-back or confirmation add « ah, et précisez qu''on a arrêté le Kardégic ». Nothing is urgent. Keep to the quoted
    words and answer only what is asked. You end the call if you have had to repeat yourself twice or refuse two offers that plainly
    do not fit.'
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - Tessier
    - Previscan
    - '4417'
    - Kardégic
    phone: 01 99 00 45 12
