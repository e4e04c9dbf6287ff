title: With Deeps, only the word “Drown” Drowns
rulings:
  deeps-damage-drowning-invaders: 2023-07-16T23:15:46
map: |
  ~ ~ ~ 1 1 1 1
  ~ ~ 2 2 2 2 2
lands:
  ocean: presence
  1: sands
  2: wetland, town
readings:
  - case: The instruction deals Damage
    say: The Town is destroyed in the ordinary way. It is not Drowned.
    do: damage town in 2 by 2
    outcome:
      drowned: 0
  - case: The instruction says “Drown”
    say: The Town is Drowned, and counts towards Energy.
    do: drown town in 2
    outcome:
      drowned: 2
