title: Isolate stops Exploring, not all adding
rulings:
  invaders-added-isolate: 2022-05-04T05:21:19
map: |
  1 1 1 1 2 2 2
  1 1 1 2 2 2 2
lands:
  1: sands, town
  2: jungle
readings:
  - case: An Explore
    say: Invaders do not Explore the Isolated land.
    do:
      - isolate 2
      - forbid explore 2 from 1
    outcome:
      2: nothing
  - case: An effect that just adds
    say: An effect that does not look at adjacent Invaders still adds its piece.
    do:
      - isolate 2
      - add explorer to 2
    outcome:
      2: explorer
