title: Two Blight at once, or one after another
rulings:
  .7w4gec5: 2020-09-29T23:56:20
map: |
  1 1 1 1 2 2 2
  1 1 1 2 2 2 2
lands:
  1: mountain, sacred site
  2: sands
readings:
  - case: 2 Blight together
    say: Presence is destroyed once. The land had no Blight, so nothing cascades.
    do: add 2 blight to 1
    outcome:
      1: 2 blight, presence
      2: nothing
  - case: 1 Blight, then 1 more
    say: Each addition destroys Presence, and the second one cascades.
    do:
      - add blight to 1
      - add blight to 1
      - cascade from 1 to 2
    outcome:
      1: 2 blight
      2: blight
