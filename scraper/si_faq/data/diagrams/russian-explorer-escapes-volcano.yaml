title: A Russian Explorer escapes the whole Eruption
rulings:
  .7w4gedg: 2025-02-21T20:27:55
map: |
  1 1 1 1 2 2 2
  1 1 1 2 2 2 2
lands:
  1: mountain, 3 presence, explorer
  2: jungle
steps:
  - say: Volcano’s destroyed Presence deals Damage. Russia’s Level 2 Pushes the Explorer to safety, for 1 Fear.
    do:
      - destroy 2 presence in 1
      - push explorer from 1 to 2
      - gain 1 fear
  - say: The Eruption’s Damage nearby is the same Action. It cannot destroy that Explorer, or Push it again.
    do:
      - mark explorer in 2
      - label 2 with Safe this Action
outcome:
  2: explorer
  fear: 1
