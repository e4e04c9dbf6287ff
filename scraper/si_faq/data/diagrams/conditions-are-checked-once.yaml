title: A condition is checked when the Power resolves
rulings:
  .bu6odeb: 2025-02-28T08:13:50
map: |
  1 1 1 1 2 2 2
  1 1 1 2 2 2 2
lands:
  1: jungle, sacred site, city
  2: sands
steps:
  - say: Suppose that a Power gives one land Defend 3 if you have a Sacred Site there. You do, as it resolves.
    do: defend 3 in 1
  - say: Later a Presence leaves, which ends the Sacred Site. The Defend stays.
    do: push presence from 1 to 2
outcome:
  1: presence, city
