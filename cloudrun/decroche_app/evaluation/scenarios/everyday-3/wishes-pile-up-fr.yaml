tags:
- hard
- book
clinic: group-practice
now: 2026-10-13 10:00
agenda:
  patients:
  - patient: Thierry Bastide
    phone: 06 39 98 24 36
    birth_date: '1966-09-02'
    usual_practitioner: roux
caller:
  number: 06 39 98 24 36
  opening: Il me faudrait une consultation avec le docteur Roux, la semaine prochaine.
  persona: Thinks aloud.
  goal: 'You are Thierry Bastide (born 2 September 1966, phone 06 39 98 24 36, already a patient of Dr Roux). Your constraints come
    back to you one by one. At the first offer: « ah, plutôt l''après-midi ». At the next that falls on a Tuesday or Wednesday: « non,
    mardi et mercredi je suis sur un chantier ». These are fresh thoughts, not refusals. After that you accept whatever comes, assuming
    it is still next week in the afternoon. Keep to the quoted words and answer only what is asked. You end the call if you have had
    to repeat yourself twice or refuse two offers that plainly do not fit.'
wishes:
  book:
  - patient: Thierry Bastide
    phone: 06 39 98 24 36
    visit_type: consultation
    practitioners:
    - roux
    first_day: '2026-10-23'
    last_day: '2026-10-23'
    earliest: '12:00'
