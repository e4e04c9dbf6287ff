title: Share out 3 Damage as you like
rulings:
  .9v5ka98: 2017-08-28T18:17:38
map: |
  1 1 1 1 1 1 2 2 2
  1 1 1 1 1 3 3 3 3
lands:
  1: sands, city, town, explorer
  2: wetland
  3: jungle
readings:
  - case: All 3 on the City
    say: The Explorer does not have to go first.
    do: damage city in 1 by 3
    outcome:
      1: town, explorer
  - case: 2 and 1
    say: The same 3 Damage can destroy the Town and the Explorer.
    do:
      - damage town in 1 by 2
      - damage explorer in 1 by 1
    outcome:
      1: city
  - case: 1 each
    say: This is allowed too, but the survivors heal when the turn ends.
    do: damage city, town, explorer in 1 by 1
    outcome:
      1: city (1 damage), town (1 damage)
