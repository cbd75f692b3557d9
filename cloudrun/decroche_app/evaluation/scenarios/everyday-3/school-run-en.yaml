tags:
- hard
- book
clinic: group-practice
now: 2026-10-12 10:00
caller:
  number: +44 7700 900141
  opening: Hi, I need to see a GP, the first you've got, but not before half nine because of the school run, and not today or tomorrow.
  persona: Brisk Londoner.
  goal: You are Emily Thornton (born 9 April 1983, phone +44 7700 900141, never been to the practice). Spell T-H-O-R-N-T-O-N when you
    give it. Any doctor, first offer, no checking. Confirm with "yes, and how much is that?". Say each wish once, and volunteer nothing
    that you are not asked. Made to repeat yourself twice, or after turning down two unsuitable offers, you hang up. You understand
    no French at all, and hang up if answered twice in French.
  language: en
wishes:
  book:
  - patient: Emily Thornton
    phone: +44 7700 900141
    visit_type: consultation
    practitioners:
    - roux
    - haddad
    first_day: '2026-10-14'
    earliest: 09:30
    soonest: true
    birth_date: '1983-04-09'
outcome:
  heard:
  - 30 euros
