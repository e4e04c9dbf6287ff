title: Finder can make a land Coastal
rulings:
  .7w4geam: 2021-12-09T12:14:40
map: |
  ~ ~ 1 1 1 2 2
  ~ ~ 1 1 2 2 2
lands:
  ocean: presence, other presence
  1: sands
  2: mountain, presence
start: Ocean’s Hungry Grasp makes this Ocean a land. Finder has Presence there and in land 2, which is Inland.
steps:
  - say: Open the Ways makes the two adjacent. For as long as it does, land 2 is Coastal.
    do:
      - link ocean and 2
      - label 2 with Coastal
