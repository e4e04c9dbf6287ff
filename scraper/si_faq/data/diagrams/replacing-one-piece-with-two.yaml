title: One piece becomes two
rulings:
  .7w4g8t8: 2026-08-10T19:03:47
map: |
  1 1 1 1 1 1 2 2 2
  1 1 1 1 1 3 3 3 3
lands:
  1: wetland, city (1 damage, 1 strife)
  2: mountain
  3: jungle
start: Dissolve the Bonds of Kinship replaces this City with 2 Explorers. It has 1 Damage and 1 Strife.
steps:
  - say: You share out both as you like. Here the Damage destroys one Explorer, and the other takes the Strife.
    do:
      - replace city in 1 with 2 explorers (0 damage)
      - damage explorer in 1 by 1
      - add 1 strife to explorer in 1
outcome:
  1: explorer (1 strife)
