title: Ocean may make change
rulings:
  .7w4g8pb: 2017-12-11T04:18:31
map: |
  ~ ~ ~ ~ 1 1 1
  ~ ~ ~ 1 1 1 1
lands:
  ocean: presence
  1: jungle, city
  panel: nothing
steps:
  - say: A City is moved into the Ocean and Drowns. It is worth 3 Health.
    do:
      - move city from 1 to ocean
      - drown city in ocean
  - say: With 2 players, 1 Energy costs 2 Health. An Explorer is your change.
    do: trade 2 drowned for 1 energy
outcome:
  panel: explorer
  energy: 1
  drowned: 1
