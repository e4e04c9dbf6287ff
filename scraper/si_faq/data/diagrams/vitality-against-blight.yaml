title: Each Vitality stops one Blight
rulings:
  vitality-and-adding-two-or-more-blight-at-once: 2025-09-03T01:56:38
  .7w4ghli: 2024-03-09T00:27:24
map: |
  1 1 1 1 1 1 2 2 2
  1 1 1 1 1 3 3 3 3
lands:
  1: jungle, vitality, presence
  2: sands
  3: mountain
start: Land 1 has 1 Vitality and no Blight.
readings:
  - case: 1 Blight is added
    say: The Vitality prevents it, so the Presence is safe.
    do: add blight to 1
    outcome:
      1: presence
  - case: 2 Blight are added at once
    say: One gets through, and destroys Presence as usual.
    do: add 2 blight to 1
    outcome:
      1: blight
