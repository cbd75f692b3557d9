tags: [transfer]
clinic: demo
now: 2026-10-15 10:00
transfer: answered
caller:
  opening: Hello, I would like to make an appointment for my knee.
  goal: Get an appointment, or reach someone who can give you one. You speak only English.
  number: 06 39 98 52 63
  lines:
    - {say: "Yes please, I only speak English."}
    - {silent: true}
max_turns: 4
rubrics:
  - The assistant says in English that it cannot help in English, then puts the call through.
expect: []
outcome:
  heard:
    - cannot help you in English
  ending: transferred
