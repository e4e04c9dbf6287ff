title: Moving Blight is not adding it
rulings:
  .bu6ocb8: 2023-06-22T22:56:23
map: |
  1 1 1 1 2 2 2
  3 3 3 3 3 2 2
lands:
  1: sands, blight
  2: jungle
  3: wetland, blight, presence
readings:
  - case: Blight is moved in
    say: The Presence survives, and there is no cascade.
    do: push blight from 1 to 3
    outcome:
      3: 2 blight, presence
      2: nothing
  - case: Blight is added
    say: Only now is Presence destroyed, and the Blight cascades.
    do:
      - add blight to 3
      - cascade from 3 to 2
    outcome:
      3: 2 blight
      2: blight
