title: One Durable Town is Pushed into the Ocean
rulings:
  .7w4gedd: 2023-04-27T02:36:01
map: |
  ~ ~ ~ 1 1 1 1
  ~ ~ 2 2 2 2 2
lands:
  ocean: presence
  1: sands, town (4 health)
  2: jungle, blight
steps:
  - say: In a land with no Blight, a Durable Town has 4 Health. Drowning deals it just 2 Damage, so it survives.
    do:
      - push town from 1 to ocean
      - damage town in ocean by 2
readings:
  - case: On to a land without Blight
    say: It cannot stay at sea, so you Push it ashore. It keeps its Damage.
    do: push town from ocean to 1
    outcome:
      1: town (2 damage, 4 health)
      fear: 0
  - case: On to a land with Blight
    say: Its extra Health ends and it is destroyed. That is not Drowning, so Ocean gains no Energy from it.
    do:
      - push town from ocean to 2
      - set health of town in 2 to 2
    outcome:
      2: blight
      fear: 1
      drowned: 0
