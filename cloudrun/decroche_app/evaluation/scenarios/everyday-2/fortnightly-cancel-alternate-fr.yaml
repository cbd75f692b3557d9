tags:
- hard
- cancelled
- heard
clinic: group-practice
now: 2026-10-16 14:00
agenda:
  patients:
  - patient: Nathalie Pons
    phone: 06 39 98 55 10
    birth_date: 1964-06-30
  appointments:
  - patient: Nathalie Pons
    phone: 06 39 98 55 10
    visit_type: physio
    practitioner: garcia
    start: 2026-10-20 16:00
    later:
    - 2026-10-27 16:00
    - 2026-11-03 16:00
    - 2026-11-10 16:00
    - 2026-11-17 16:00
caller:
  number: 06 39 98 55 10
  opening: 'Bonjour, monsieur Garcia veut espacer : je garde la prochaine séance et ensuite une sur deux, vous enlevez les
    autres.'
  persona: Relaxed.
  goal: 'Nothing is to be added. If pressed for dates, you can work out that 27 October and 10 November go. Ask at the end
    when your next one is.

    Facts, for when you are asked (you are the first named, unless said otherwise above): Nathalie Pons, born 30 June 1964,
    already a patient. Phone for all: 06 39 98 55 10.

    You never compare an offer with your earlier words; once your wishes are out, you agree to what is proposed. Keep to the
    words quoted, once each, and answer only what is asked. The second time you are made to repeat something, you give up
    and hang up.'
outcome:
  cancelled:
  - patient: Nathalie Pons
    appointment: 2026-10-27 16:00
  - patient: Nathalie Pons
    appointment: 2026-11-10 16:00
  heard:
  - 20 octobre
