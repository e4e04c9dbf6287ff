title: Several Invader Cards in one space
rulings:
  multiple-invader-cards-in-a-space: 2025-01-06T20:21:25
sequence:
  - name: card
    say: Take the oldest card that you have not resolved. It lies nearest the Invader Board.
  - say: Work out where this card acts, from the island as it is now.
    icon: target
  - say: Resolve those Actions. A land that matched an earlier card can act again, and Defend works again.
    icon: town
  - ask: Is there another card in the space?
    branches:
      - if: Yes
        goto: card
      - if: No
  - say: When the Invader Cards advance, these move together.
