tags: [message]
clinic: group-practice
now: 2026-10-15 10:00
caller:
  number: 01 99 00 41 00
  opening: Bonjour, pharmacie du Bourg, c'est pour le docteur Roux, au sujet de l'ordonnance de Lucie Perrin.
  persona: Brisk and exact.
  goal: >-
    You are M. Sow, a pharmacist. The dose of amoxicillin is missing from Lucie Perrin's prescription,
    and you need it today. Ask to be rung on 01 99 00 41 35, extension 12. Once the message is taken,
    add that you close at 19:00.
wishes: {}
outcome:
  inbox:
    - kind: message
      phone: 01 99 00 41 35
      mentions: [pharmacie du Bourg, Lucie Perrin, Dr Roux, amoxicilline, aujourd'hui, poste 12, ferme]
