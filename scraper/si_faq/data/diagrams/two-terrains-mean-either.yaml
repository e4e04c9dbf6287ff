title: Two terrains on a target mean “either”
rulings:
  .7w4g8pv: 2026-06-18T09:31:36
map: |
  1 1 1 1 1 2 2
  3 3 3 4 4 4 4
lands:
  1: jungle
  2: sands
  3: wetland
  4: mountain, presence
readings:
  - right: Jungle or Wetland
    say: A Power that shows both terrains can target a land of either one.
    do:
      - label 1 with Allowed
      - label 3 with Allowed
  - wrong: Only a Jungle next to a Wetland
    say: The two symbols say nothing about which lands are adjacent.
    do:
      - label 1 with Allowed
      - label 3 with Ruled out
