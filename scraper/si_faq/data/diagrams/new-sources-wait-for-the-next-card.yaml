title: A new Town is no source for the same Explore Card
rulings:
  .7w4gecz: 2024-12-27T08:15:33
map: |
  ~ 1 1 2 2
  ~ 1 1 2 2
lands:
  1: sands
  2: sands
steps:
  - say: Sands are Explored. First note which have a source. Only land 1 does, from the Ocean.
    do:
      - label 1 with Source
      - label 2 with No source
  - say: An effect makes that Explore add a Town. Land 2 is still not Explored.
    do:
      - add town to 1
      - forbid explore 2 from 1
  - say: If a second Explore Card matches land 2, the Town does count for that card.
    do: explore 2 from 1
outcome:
  1: town
  2: explorer
