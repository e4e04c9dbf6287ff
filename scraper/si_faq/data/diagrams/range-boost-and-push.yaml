title: What a Range boost reaches
rulings:
  What-do-range-boosts-affect: 2025-11-05T18:17:11
map: |
  1 1 2 2 2 3 3 3
  4 4 4 5 5 5 6 6
lands:
  1: jungle, presence
  2: sands
  3: wetland, explorer
  4: mountain
  5: jungle
  6: sands
start:
  say: Your Power has Range 1. The Explorer is out of reach.
  do: range 1 from 1
steps:
  - say: With +1 Range you can target land 3, since the Power prints a Range arrow.
    do:
      - range 2 from 1
      - target 3
  - say: Push has no Range arrow, so it is not boosted. The Explorer can go to land 2, but not on to land 4.
    do:
      - forbid explorer from 3 to 4
      - push explorer from 3 to 2
outcome:
  2: explorer
