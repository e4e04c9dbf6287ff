title: Drowned Dahan give no Energy
rulings:
  .7w4g8r4: 2017-08-05T22:05:23
map: |
  ~ ~ ~ ~ 1 1 1
  ~ ~ ~ 1 1 1 1
lands:
  ocean: presence
  1: jungle, dahan, explorer
steps:
  - say: A Dahan and an Explorer are Pushed into the Ocean.
    do: push dahan, explorer from 1 to ocean
  - say: Both are destroyed. Only the Explorer’s 1 Health counts towards Energy.
    do: drown dahan, explorer in ocean
outcome:
  ocean: presence
  drowned: 1
