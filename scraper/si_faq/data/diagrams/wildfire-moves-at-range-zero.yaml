title: A move at Range 0 is still a move
rulings:
  .7w4ge9b: 2025-07-26T16:26:37
sequence:
  - say: A piece is moved to the land that it is in already.
    icon: presence
  - ask: What does the other effect look for?
    branches:
      - if: A piece that moves
        say: It triggers, as Blazing Presence does.
      - if: A change in the land’s pieces
        say: It does not trigger, since the piece never left. Observe the Ever-Changing World is an example.
