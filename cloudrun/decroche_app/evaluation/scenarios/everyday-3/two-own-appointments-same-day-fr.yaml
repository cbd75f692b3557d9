tags:
- hard
- book
clinic: group-practice
now: 2026-11-09 09:30
agenda:
  patients:
  - patient: Noémie Charpentier
    phone: 06 39 98 69 76
    birth_date: '1995-12-03'
    usual_practitioner: roux
caller:
  number: 06 39 98 69 76
  opening: 'Bonjour, je voudrais tout faire le mardi 24 : la sage-femme pour ma contraception le matin, et le docteur Roux l''après-midi.'
  persona: Efficient, trusting.
  goal: You are Noémie Charpentier (born 3 December 1995, phone 06 39 98 69 76, already a patient of Dr Roux). The second is a plain
    consultation. When the doctor's visit comes up, and only then, add « pas avant trois heures ». Accept the first offers; you never
    remind them of a forgotten half. Say each wish once, and volunteer nothing that you are not asked. Made to repeat yourself twice,
    or after turning down two unsuitable offers, you hang up.
wishes:
  book:
  - patient: Noémie Charpentier
    phone: 06 39 98 69 76
    visit_type: gynaecology
    practitioners:
    - lemoine
    first_day: '2026-11-24'
    last_day: '2026-11-24'
    latest: '12:00'
  - patient: Noémie Charpentier
    phone: 06 39 98 69 76
    visit_type: consultation
    practitioners:
    - roux
    first_day: '2026-11-24'
    last_day: '2026-11-24'
    earliest: '15:00'
