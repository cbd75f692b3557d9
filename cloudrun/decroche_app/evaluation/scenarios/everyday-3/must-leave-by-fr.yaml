tags:
- hard
- book
clinic: group-practice
now: 2026-10-13 14:00
agenda:
  patients:
  - patient: Elodie Garnier
    phone: 06 39 98 11 64
    birth_date: '1992-11-11'
  full:
  - day: '2026-10-20'
    practitioner: lemoine
    hours: 13:30-15:45
  - day: '2026-10-27'
    practitioner: lemoine
    hours: 13:30-14:30
caller:
  number: 06 39 98 11 64
  opening: Bonjour, un suivi de grossesse mardi prochain, l'après-midi, mais faut que je sois ressortie à quatre heures pour l'école.
  persona: Friendly.
  goal: You are Elodie Garnier (born 11 November 1992, phone 06 39 98 11 64, already a patient here); you mean the 20th. If it is fully
    booked that afternoon early enough, or you are offered something from 15:30 on or in the morning, say « le mardi d'après alors »,
    and accept what follows without checking. Say each wish once, and volunteer nothing that you are not asked. Made to repeat yourself
    twice, or after turning down two unsuitable offers, you hang up.
wishes:
  book:
  - patient: Elodie Garnier
    phone: 06 39 98 11 64
    visit_type: pregnancy
    practitioners:
    - lemoine
    first_day: '2026-10-27'
    last_day: '2026-10-27'
    earliest: '12:00'
    latest: '15:15'
