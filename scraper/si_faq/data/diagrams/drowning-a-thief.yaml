title: Drowning a Thief
rulings:
  Drowning-thieves: 2021-03-04T00:36:56
map: |
  ~ ~ ~ ~ 1 1 1
  ~ ~ ~ 1 1 1 1
lands:
  ocean: presence
  1: sands, explorer, 2 dahan
start:
  say: The ringed figure stands for a Thief from Despicable Theft. A Thief is its own type of piece, not an Explorer.
  do: mark explorer in 1
steps:
  - say: One Action Pushes the Thief and 2 Dahan into the Ocean.
    do: push explorer, 2 dahan from 1 to ocean
  - say: The Thief can Drown along with them. It returns to its supply, so it gives no Energy.
    do:
      - destroy explorer in ocean
      - drown 2 dahan in ocean
outcome:
  ocean: presence
  drowned: 0
