title: “On each board” can reach two lands
rulings:
  splitting-on-each-board-effects: 2026-01-17T02:43:52
  affecting-multiple-lands-with-on-each-board-actions: 2026-09-23T09:34:37
map: |
  A1 A1 A1 A1 B1 B1 B1
  A2 A2 A2 B2 B2 B2 B2
lands:
  A1: jungle, beasts
  A2: sands
  B1: mountain
  B2: wetland, beasts
steps:
  - say: An Event removes 1 Beasts and adds 1 Disease on each board. On board A, you use two different lands.
    do:
      - remove beasts from A1
      - add disease to A2
  - say: On board B you use one land for both. Either way is allowed, as the Event does not say “a land”.
    do:
      - remove beasts from B2
      - add disease to B2
outcome:
  A1: nothing
  A2: disease
  B2: disease
