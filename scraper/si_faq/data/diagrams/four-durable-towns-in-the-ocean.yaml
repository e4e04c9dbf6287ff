title: Four Durable Towns enter the Ocean together
rulings:
  .7w4gedd: 2023-04-27T02:36:01
map: |
  ~ ~ ~ ~ 1 1 1
  ~ ~ ~ 1 1 1 1
lands:
  ocean: presence
  1: wetland, 4 towns (4 health)
steps:
  - say: One Action Pushes in all four. That makes 8 Damage, to share among them as you like.
    do: push 4 towns from 1 to ocean
  - say: Put 4 on each of two Towns. Those two Drown, and count towards Energy.
    do: drown 2 towns in ocean
  - say: The two survivors are Pushed back ashore.
    do: push 2 towns from ocean to 1
outcome:
  1: 2 towns (4 health)
  drowned: 4
  fear: 2
