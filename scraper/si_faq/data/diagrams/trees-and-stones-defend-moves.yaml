title: Each Pushed Dahan takes Defend 2 along
rulings:
  .bu6ocxq: 2024-12-21T01:35:15
map: |
  1 1 1 1 2 2 2
  1 1 1 3 3 3 3
lands:
  1: jungle, 5 dahan
  2: sands
  3: mountain, dahan
start:
  say: The Trees and Stones Speak of War gives Defend 2 for each of these 5 Dahan.
  do: defend 10 in 1
steps:
  - say: Its threshold Pushes two. Each takes just Defend 2, whatever Dahan it joins.
    do:
      - push dahan from 1 to 2
      - push dahan from 1 to 3
      - set defend in 1 to 6
      - defend 2 in 2
      - defend 2 in 3
outcome:
  1: 3 dahan
  3: 2 dahan
