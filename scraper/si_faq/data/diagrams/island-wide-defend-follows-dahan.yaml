title: Island-wide Defend is counted late
rulings:
  do-island-wide-effects-check-land-contents-at-resolution: 2023-09-26T20:43:39
map: |
  1 1 1 1 2 2 2
  1 1 1 2 2 2 2
lands:
  1: mountain, town, dahan
  2: jungle, dahan
start:
  say: Dahan on their Guard gives Defend 1 for each Dahan, in every land.
  do:
    - defend 1 in 1
    - defend 1 in 2
steps:
  - say: A Dahan moves before the Ravage. Count the Dahan when the Damage is dealt, so land 1 has Defend 2.
    do:
      - push dahan from 2 to 1
      - set defend in 2 to 0
      - set defend in 1 to 2
outcome:
  1: town, 2 dahan
