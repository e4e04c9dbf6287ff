title: What counts as Drowning
rulings:
  .7w4g8qy: 2020-05-21T18:14:07
map: |
  ~ ~ ~ 1 1 1 1
  ~ ~ 2 2 2 2 2
lands:
  1: wetland, presence
  2: sands, town
start: Ocean’s Hungry Grasp has Presence on this board. It need not be in the Ocean itself.
readings:
  - case: Moved into the Ocean
    say: The Town Drowns. It gives Fear, and can be traded for Energy later.
    do:
      - push town from 2 to ocean
      - drown town in ocean
    outcome:
      fear: 1
      drowned: 2
  - case: Destroyed on land
    say: This is not Drowning unless the Power says so. The Town gives only its Fear.
    do: destroy town in 2
    outcome:
      fear: 1
      drowned: 0
