title: A Durable Town’s own Blight ends its extra Health
rulings:
  .7w4gec0: 2023-04-27T02:20:00
map: |
  1 1 1 1 1 1 2 2 2
  1 1 1 1 1 3 3 3 3
lands:
  1: wetland, town (2 damage, 4 health)
  2: sands
  3: jungle
start: This Durable Town has taken 2 Damage, and is about to Ravage.
steps:
  - say: As the Blight is added, its Health drops to 2. It is destroyed before any counterattack.
    do:
      - ravage in 1
      - set health of town in 1 to 2
outcome:
  1: blight
