tags:
- hard
clinic: group-practice
now: 2026-11-24 10:00
agenda:
  patients:
  - patient: Monique Adam
    phone: 06 39 98 95 46
    birth_date: '1954-10-05'
    usual_practitioner: roux
  appointments:
  - patient: Monique Adam
    phone: 06 39 98 95 46
    visit_type: consultation
    practitioner: roux
    start: 2026-12-09 16:00
caller:
  number: 06 39 98 95 46
  opening: Bonjour, je voudrais que le docteur Roux me rappelle pour ma TSH, et puis savoir à quelle heure je viens en décembre.
  persona: Anxious.
  goal: You are Monique Adam (born 5 October 1954, phone 06 39 98 95 46, already a patient of Dr Roux). At one point ask « 6,2 c'est
    grave ? » and accept that they can't say. You want the call on the landline, 01 99 00 27 40, and say so when the message is taken.
    You do not ask about December twice. Say each wish once, and volunteer nothing that you are not asked. Made to repeat yourself twice,
    or after turning down two unsuitable offers, you hang up.
outcome:
  inbox:
  - kind:
    - message
    - call_back
    - request
    - no_slot
    - follow_up
    mentions:
    - TSH
    phone: 01 99 00 27 40
  heard:
  - 16 heures|16 h|16h
