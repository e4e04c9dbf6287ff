title: A land is within Range of itself, but not adjacent
rulings:
  is-a-land-adjacent-to-or-within-range-of-itself: 2026-06-09T06:01:07
map: |
  1 1 2 2 2 3 3 3
  4 4 4 5 5 5 6 6
lands:
  1: wetland, presence
  2: mountain
  3: sands
  4: jungle
  5: wetland
  6: jungle
readings:
  - case: Within Range 1 of land 1
    say: Land 1 counts, since it is at Range 0.
    do: range 1 from 1
  - case: Adjacent to land 1
    say: Land 1 does not count. So nothing can be Pushed or Gathered from a land into that same land.
    do:
      - label 2 with Adjacent
      - label 4 with Adjacent
