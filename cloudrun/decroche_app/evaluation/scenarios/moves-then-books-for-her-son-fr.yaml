tags: [move, booking, family]
clinic: group-practice
now: 2026-10-15 10:00
agenda:
  patients:
    - {patient: Claire Fontaine, phone: 06 39 98 41 07, birth_date: 1984-03-12, usual_practitioner: roux}
  appointments:
    - {patient: Claire Fontaine, phone: 06 39 98 41 07, visit_type: consultation, practitioner: roux, start: 2026-10-20 09:30}
  full:
    - {day: 2026-10-21, practitioner: roux, hours: 14:00-18:00}
caller:
  number: 06 39 98 41 07
  opening: Bonjour, j'ai un empêchement mardi, il faudrait décaler mon rendez-vous.
  persona: Friendly, in a hurry, speaks in fragments.
  goal: >-
    You are Claire Fontaine, born 12 March 1984, phone 06 39 98 41 07, a patient of Dr Roux.
    You have a consultation on Tuesday 20 October at 9:30. Move it, still with Dr Roux, to another day
    of that same week; it must start at 16:00 or later. Take any such slot.
    Then book a child's check-up for your son Noé Fontaine, born 2 June 2023, who has never been to the practice
    (same phone): the first Saturday slot that there is, with any doctor. Before you go, ask where to park.
wishes:
  move:
    - patient: Claire Fontaine
      appointments: [2026-10-20 09:30]
      practitioners: [roux]
      first_day: 2026-10-19
      last_day: 2026-10-24
      weekdays: [monday, wednesday, thursday, friday, saturday]
      earliest: "16:00"
  book:
    - patient: Noé Fontaine
      phone: 06 39 98 41 07
      birth_date: 2023-06-02
      visit_type: child
      practitioners: [roux, haddad]
      weekdays: [saturday]
      soonest: true
outcome:
  heard: [parking]
