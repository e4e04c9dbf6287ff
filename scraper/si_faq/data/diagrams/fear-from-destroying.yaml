title: Which losses cause Fear
rulings:
  .7w4g8p1: 2026-09-12T07:07:48
map: |
  1 1 1 1 2 2
  1 1 1 2 2 2
lands:
  1: wetland, town
  2: jungle
readings:
  - case: Destroyed
    say: It always causes Fear, whatever destroyed it. Any Fear printed on the Power is extra.
    do: destroy town in 1
    outcome:
      fear: 1
  - case: Removed
    say: No Fear, unless the effect gives some itself.
    do: remove town from 1
    outcome:
      fear: 0
  - case: Replaced
    say: No Fear here either, unless the effect says so.
    do: replace town in 1 with explorer
    outcome:
      fear: 0
