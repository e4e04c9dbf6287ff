title: Trading Drowned Invaders for Energy
rulings:
  .7w4g8pb: 2017-12-11T04:18:31
map: |
  ~ ~ ~ ~ 1 1 1
  ~ ~ ~ 1 1 1 1
lands:
  ocean: presence
  1: sands, town, 2 explorers
  panel: nothing
steps:
  - say: A Town and 2 Explorers are Pushed into the Ocean.
    do: push town, 2 explorers from 1 to ocean
  - say: They Drown and go to Ocean’s panel. Together they are worth 4 Health.
    do: drown town, 2 explorers in ocean
  - say: Each Energy costs as much Health as there are players. With 4 players, they buy 1 Energy.
    do: trade 4 drowned for 1 energy
outcome:
  panel: nothing
  energy: 1
  drowned: 0
