title: Blight cascades out of an Isolated land
rulings:
  isolate-and-cascading-blight: 2026-09-13T08:09:56
map: |
  1 1 1 1 2 2 2
  1 1 1 2 2 2 2
lands:
  1: wetland, blight
  2: mountain
steps:
  - say: Land 1 is Isolated, and gets a second Blight.
    do:
      - isolate 1
      - add blight to 1
  - say: Blight is not an Invader, so it cascades as usual.
    do: cascade from 1 to 2
outcome:
  1: 2 blight
  2: blight
