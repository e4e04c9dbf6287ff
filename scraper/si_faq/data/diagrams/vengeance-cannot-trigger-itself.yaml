title: Vengeance of the Dead does not trigger itself
rulings:
  .7w4gdtj: 2020-05-21T18:13:15
map: |
  1 1 1 1 1 1 2 2 2
  1 1 1 1 1 3 3 3 3
lands:
  1: wetland, 3 towns (1 damage), dahan
  2: mountain
  3: jungle
steps:
  - say: Vengeance of the Dead was used once on land 1. A Dahan is destroyed there, which triggers it.
    do: destroy dahan in 1
  - say: Its 1 Damage destroys a Town. That does not trigger it again, so the chain stops.
    do: damage town in 1 by 1
outcome:
  1: 2 towns (1 damage)
