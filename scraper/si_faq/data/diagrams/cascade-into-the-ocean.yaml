title: Blight may cascade into the Ocean
rulings:
  .bu6odcf: 2018-08-28T14:01:18
map: |
  ~ ~ ~ 1 1 1 1
  ~ ~ 2 2 2 2 2
lands:
  1: jungle, presence
  2: sands, blight
steps:
  - say: Land 2 gets a second Blight.
    do: add blight to 2
  - say: With Ocean’s Hungry Grasp on this board, you may send the cascade out to sea.
    do: cascade from 2 to ocean
outcome:
  ocean: blight
