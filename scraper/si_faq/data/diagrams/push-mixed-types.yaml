title: A slash lets you mix types
rulings:
  .9v5kavt: 2019-01-20T01:56:27
map: |
  1 1 1 1 2 2 2
  3 3 3 3 3 2 2
lands:
  1: wetland, 2 towns, 2 explorers
  2: sands
  3: jungle
start: You may Push up to 3 Explorers/Towns from land 1.
steps:
  - say: That is 3 pieces in all, in any mix. Here it is 2 Towns and an Explorer.
    do:
      - push 2 towns from 1 to 2
      - push explorer from 1 to 3
outcome:
  1: explorer
  2: 2 towns
  3: explorer
