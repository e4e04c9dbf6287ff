title: Bringer builds on real Damage
rulings:
  .7w4g7yu: 2023-08-22T05:19:02
map: |
  1 1 1 1 1 1 2 2 2
  1 1 1 1 1 3 3 3 3
lands:
  1: jungle, city
  2: mountain
  3: wetland
readings:
  - case: Another Spirit goes first
    steps:
      - say: Another Spirit deals 2 Damage to the City.
        do: damage city in 1 by 2
      - say: Bringer’s 1 Damage would destroy it, so you earn 5 Fear. The City’s Damage does not change.
        do:
          - mark city in 1
          - gain 5 fear
    outcome:
      1: city (2 damage)
      fear: 5
  - case: Bringer goes first
    steps:
      - say: Bringer’s 1 Damage would not destroy the City. It leaves no trace.
        do: mark city in 1
      - say: The other Spirit’s 2 Damage is all that the City has taken.
        do: damage city in 1 by 2
    outcome:
      1: city (2 damage)
      fear: 0
