title: Each land in a cascade loses Presence
rulings:
  .7w4g8nw: 2017-07-19T01:07:22
map: |
  ~ 1 1 1 2 2
  ~ 3 3 4 4 4
lands:
  1: jungle, blight, sacred site, other presence
  2: mountain
  3: sands
  4: wetland, presence
start: Two Spirits share land 1, which has Blight already.
steps:
  - say: Blight is added to land 1. Each Spirit there loses 1 Presence.
    do: add blight to 1
  - say: The cascade adds Blight to land 4, and so destroys Presence there too.
    do: cascade from 1 to 4
outcome:
  1: 2 blight, presence
  4: blight
