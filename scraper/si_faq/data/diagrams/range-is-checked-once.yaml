title: Range is checked only when you target
rulings:
  breaking-range-or-target-requirements-in-the-middle-of-a-power: 2026-09-09T06:33:45
map: |
  1 1 1 2 2 3 3 3
  1 1 2 2 2 2 3 3
lands:
  1: mountain
  2: jungle, presence
  3: sands, town
steps:
  - say: You target land 3 at Range 1 from your Presence.
    do: target 3
  - say: The Power first moves that Presence away. Land 3 is now at Range 2.
    do:
      - move presence from 2 to 1
      - target 3
  - say: The rest of the Power, here 2 Damage, still happens.
    do:
      - damage town in 3 by 2
      - target 3
outcome:
  1: presence
  3: nothing
