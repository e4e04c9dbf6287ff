title: Extra Health buys no extra Energy
rulings:
  .9v5ka9g: 2022-02-18T00:45:28
map: |
  ~ ~ ~ ~ 1 1 1
  ~ ~ ~ 1 1 1 1
lands:
  ocean: presence
  1: wetland, town (3 health)
  panel: nothing
steps:
  - say: Suppose that an Adversary or Event has raised this Town’s Health to 3. It is Pushed into the Ocean.
    do: push town from 1 to ocean
  - say: It Drowns. When you trade it for Energy, it is worth a Town’s usual 2.
    do: drown town in ocean
outcome:
  panel: town
  drowned: 2
