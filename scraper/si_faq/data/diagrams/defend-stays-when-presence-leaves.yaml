title: Defend stays where you put it
rulings:
  timing-of-checking-range-and-target-for-powers-that-add-ongoing-effects: 2026-09-06T08:48:49
map: |
  1 1 1 1 2 2 2
  1 1 1 2 2 2 2
lands:
  1: wetland, presence, town
  2: mountain
steps:
  - say: A Range 0 Power gives Defend 2 to land 1.
    do: defend 2 in 1
  - say: Your Presence leaves, so you could no longer target the land. The Defend remains.
    do: push presence from 1 to 2
  - say: It ends only when Time Passes.
    do: time passes
outcome:
  2: presence
