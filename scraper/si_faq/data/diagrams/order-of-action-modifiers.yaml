title: The order in which modifiers apply
rulings:
  ordering-for-action-modifiers: 2026-04-27T23:48:22
sequence:
  - say: First, change how many, as Pour Time Sideways does.
  - ask: Next, cancel or replace. Among equals, you pick the order. How much is cancelled?
    icon: no
    branches:
      - if: All of it
        say: You get no extras for a thing that did not happen.
        goto: end
      - if: A part
        say: Modifiers of that part no longer apply.
      - if: Nothing
  - say: Last, apply added or altered effects, such as the threshold of Instruments of Their Own Ruin.
    icon: added
