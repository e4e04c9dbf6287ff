title: How much choice does a Fear Card give?
rulings:
  how-mandatory-are-fear-cards: 2026-08-06T08:48:51
sequence:
  - ask: What does its effect say?
    icon: fear
    branches:
      - if: A player “chooses” a land
        say: Any valid land will do, even one where nothing happens.
      - if: A player “may”
        say: You can decline that part.
      - if: “Up to” a number
        say: You can pick 0, unless it sets a minimum.
      - if: None of these
  - say: Apart from such choices, you must carry the card out. You only break ties between equally effective ways.
