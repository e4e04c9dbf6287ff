title: Bringer scares a Town into the Ocean
rulings:
  .7w4g8pf: 2025-06-29T16:46:49
map: |
  ~ ~ ~ ~ 1 1 1
  ~ ~ ~ 1 1 1 1
lands:
  ocean: other presence
  1: sands, presence, town
steps:
  - say: Bringer’s Power would destroy the Town. Instead it gives 2 Fear and Pushes it.
    do:
      - gain 2 fear
      - push town from 1 to ocean
  - say: Ocean’s Hungry Grasp really does Drown it, for 1 more Fear.
    do: drown town in ocean
outcome:
  fear: 3
