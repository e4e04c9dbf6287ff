title: When a Build needs Invaders
rulings:
  .7w4gec4: 2025-01-11T09:26:57
map: |
  1 1 1 1 2 2 2
  1 1 1 2 2 2 2
lands:
  1: jungle, dahan
  2: jungle, explorer
readings:
  - case: A Build Card, or a whole Build Step
    say: Only matching lands with Invaders Build. Land 1 is left out.
    do: build in 2
    outcome:
      1: dahan
      2: town, explorer
  - case: An Event’s single Build
    say: Told to Build in a land with Dahan, you do so even where there are no Invaders.
    do: build in 1
    outcome:
      1: town, dahan
