title: Pieces that arrive in the middle of a Ravage
rulings:
  pieces-arriving-in-the-middle-of-a-ravage-action: 2026-01-29T01:40:55
  blight-card-flip-order: 2023-05-02T22:24:30
map: |
  1 1 1 1 1 1 2 2 2
  1 1 1 1 1 3 3 3 3
lands:
  1: jungle, town
  2: sands
  3: mountain
steps:
  - say: The Town deals its Damage. The Blight that it causes flips the Blight Card.
    do: ravage in 1
  - say: Suppose that the card brings in an Explorer and 2 Dahan. The Explorer is too late to deal Damage.
    do: add explorer, 2 dahan to 1
  - say: The new Dahan do counterattack, and they can hit the new Explorer.
    do:
      - damage town in 1 by 2
      - damage explorer in 1 by 1
outcome:
  1: 2 dahan, blight
