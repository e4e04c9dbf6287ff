title: A piece that needed its Health bonus dies on arrival
rulings:
  if-an-invader-with-health-bonus-and-damage-is-moved-where-is-it-destroyed: 2023-06-25T07:46:50
map: |
  1 1 1 1 2 2 2
  1 1 1 2 2 2 2
lands:
  1: jungle, town (2 damage, 4 health)
  2: sands
start:
  say: The Town has taken 2 Damage. It lives because it has extra Health in land 1.
  do: label 1 with +2 Health here
steps:
  - say: It is Pushed out and destroyed. For Vengeance of the Dead and the like, that happens in land 2.
    do:
      - label 1 with +2 Health here
      - push town from 1 to 2
      - set health of town in 2 to 2
outcome:
  1: nothing
  2: nothing
