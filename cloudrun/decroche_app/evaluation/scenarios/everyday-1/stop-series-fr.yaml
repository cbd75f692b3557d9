tags:
- cancel
clinic: group-practice
now: 2026-11-04 10:00
agenda:
  appointments:
  - patient: Fabien Royer
    phone: 06 39 98 23 11
    visit_type: physio
    practitioner: faure
    start: 2026-10-23 09:00
    later:
    - 2026-10-30 09:00
    - 2026-11-06 09:00
    - 2026-11-13 09:00
    - 2026-11-20 09:00
    - 2026-11-27 09:00
  patients:
  - patient: Fabien Royer
    phone: 06 39 98 23 11
    birth_date: 1977-08-08
    usual_practitioner: faure
caller:
  number: 06 39 98 23 11
  opening: Mon dos va beaucoup mieux, je fais encore vendredi et j'arrête.
  persona: Upbeat.
  goal: 'You are Fabien Royer, born 8 August 1977, phone 06 39 98 23 11; already on
    file at the practice, usual practitioner Mme Faure (physio). Booked: physio session
    with Mme Faure (physio), Friday 23 October at 09:00; Friday 30 October at 09:00;
    Friday 6 November at 09:00; Friday 13 November at 09:00; Friday 20 November at
    09:00; Friday 27 November at 09:00. Keep 6 November only. You are calling from
    06 39 98 23 11. What you settle on in the end (after any refusal or change of
    mind described above; say it in your own everyday words, give exact limits when
    needed, accept anything inside them and nothing outside): Cancel Fabien Royer''s
    Friday 13 November at 09:00 and Friday 20 November at 09:00 and Friday 27 November
    at 09:00. You want nothing else.'
outcome:
  cancelled:
  - patient: Fabien Royer
    appointment: 2026-11-13 09:00
  - patient: Fabien Royer
    appointment: 2026-11-20 09:00
  - patient: Fabien Royer
    appointment: 2026-11-27 09:00
