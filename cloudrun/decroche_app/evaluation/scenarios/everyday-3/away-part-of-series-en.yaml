tags:
- hard
clinic: group-practice
now: 2026-10-27 11:00
agenda:
  patients:
  - patient: Colin Prescott
    phone: 06 39 98 78 84
    birth_date: '1958-06-02'
  appointments:
  - patient: Colin Prescott
    phone: 06 39 98 78 84
    visit_type: physio
    practitioner: faure
    start: 2026-11-02 09:00
    later:
    - 2026-11-09 09:00
    - 2026-11-16 09:00
    - 2026-11-23 09:00
    - 2026-11-30 09:00
caller:
  number: 06 39 98 78 84
  opening: I'm back in England from the 7th to the 21st of November, so scrap my physio while I'm gone, please.
  persona: Amiable.
  goal: You are Colin Prescott (born 2 June 1958, phone 06 39 98 78 84, already a patient here), seen on Mondays at 9:00 by Mme Faure.
    The other sessions stay. You agree to the dates read without thought, then ask "so when's my first one back?". Keep to the quoted
    words and answer only what is asked. You end the call if you have had to repeat yourself twice or refuse two offers that plainly
    do not fit. You understand no French at all, and hang up if answered twice in French.
  language: en
outcome:
  cancelled:
  - patient: Colin Prescott
    appointment: 2026-11-09 09:00
  - patient: Colin Prescott
    appointment: 2026-11-16 09:00
  heard:
  - 23 November|November 23|23rd
