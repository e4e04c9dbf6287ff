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
  - say: Suppose that a Range 1 Power moves your Presence, then deals 2 Damage. You target land 3.
    do: target 3
  - say: Your Presence moves away. Land 3 is now at Range 2.
    do:
      - move presence from 2 to 1
      - target 3
  - say: The rest of the Power still happens, so the Town takes 2 Damage.
    do:
      - damage town in 3 by 2
      - target 3
outcome:
  1: presence
  3: nothing
