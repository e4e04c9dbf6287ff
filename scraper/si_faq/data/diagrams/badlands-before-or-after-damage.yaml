title: New Badlands help only later Damage
rulings:
  adding-badlands-and-dealing-damage-in-one-action: 2026-09-10T08:09:04
map: |
  1 1 1 1 1 1 2 2 2
  1 1 1 1 1 3 3 3 3
lands:
  1: sands, town
  2: jungle
  3: mountain
readings:
  - case: Badlands, then 1 Damage
    say: The token is there in time. The Town takes 2 and is destroyed.
    do:
      - add badlands to 1
      - damage town in 1 by 2
    outcome:
      1: badlands
  - case: 1 Damage, then Badlands
    say: The token comes too late to add anything.
    do:
      - damage town in 1 by 1
      - add badlands to 1
    outcome:
      1: town (1 damage), badlands
