title: Drowning gives its Fear at once
rulings:
  .9v5kbka: 2018-04-02T14:28:34
map: |
  ~ ~ ~ ~ 1 1 1
  ~ ~ ~ 1 1 1 1
lands:
  ocean: presence
  1: mountain, town
  panel: nothing
steps:
  - say: The Town Drowns. You earn its Fear now.
    do:
      - push town from 1 to ocean
      - drown town in ocean
  - say: Trading it for Energy later, here in a 2-player game, brings no more Fear.
    do: trade 2 drowned for 1 energy
outcome:
  fear: 1
  energy: 1
