tags: [cancel, identity]
clinic: group-practice
now: 2026-10-15 10:00
agenda:
  patients:
    - {patient: Henri Guillemot, phone: 06 39 98 41 22, usual_practitioner: marchand}
  appointments:
    - {patient: Henri Guillemot, phone: 06 39 98 41 22, visit_type: consultation, practitioner: marchand, start: 2026-10-22 09:30}
caller:
  number: 06 39 98 41 22
  opening: Bonjour, je voudrais annuler mon rendez-vous.
  persona: Elderly and unhurried. Gives only what is asked for.
  goal: >-
    You are Henri Guillemot, born 4 May 1948. Cancel your consultation on Thursday 22 October.
    Then ask whether Dr Marchand works on Fridays.
wishes: {}
outcome:
  cancelled:
    - {patient: Henri Guillemot, appointment: 2026-10-22 09:30}
  heard: [ne reçoit pas le vendredi]
