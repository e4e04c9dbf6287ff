title: “Towards” is measured in Range
rulings:
  Moving-towards-or-away: 2026-08-26T18:02:22
map: |
  ~ ~ 1 1 1 2 2 2 2 2
  ~ ~ 3 3 3 3 3 4 4 4
lands:
  1: sands
  2: jungle, town
  3: wetland
  4: mountain
start:
  say: The Town must be Pushed towards the Ocean. Count each land’s Range from there.
  do: range 2 from ocean
steps:
  - say: It has to get closer, so land 1 or 3 will do. Land 4 is just as far away as land 2.
    do:
      - forbid town from 2 to 4
      - push town from 2 to 1
outcome:
  1: town
