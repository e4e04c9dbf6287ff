title: A survivor cannot stay in the Ocean
rulings:
  .7w4gdtk: 2020-08-31T21:12:37
  .7w4gdtl: 2026-03-16T20:47:43
map: |
  ~ ~ 1 1 1 2 2
  ~ ~ 1 1 2 2 2
lands:
  ocean: presence, dahan
  1: sands
  2: mountain
start: This Dahan was neither Drowned nor Pushed ashore. It is still at sea when the Action and its triggers are over.
steps:
  - say: Put it in the closest land where it may be. That only corrects the board, and triggers nothing.
    do: put dahan from ocean in 1
outcome:
  ocean: presence
  1: dahan
