title: Push and Gather “on each board”
rulings:
  moving-pieces-with-on-each-board-actions: 2026-09-17T10:19:09
map: |
  A1 A1 A1 A1 B1 B1 B1
  A2 A2 A2 B2 B2 B2 B2
lands:
  A1: mountain, explorer
  A2: wetland
  B1: jungle, town
  B2: sands
readings:
  - case: Board A Pushes
    say: The piece starts on board A. It may end on another board.
    do: push explorer from A1 to B1
    outcome:
      B1: town, explorer
  - case: Board A Gathers
    say: The piece ends on board A. It may come from another board.
    do: gather town from B1 into A1
    outcome:
      A1: town, explorer
