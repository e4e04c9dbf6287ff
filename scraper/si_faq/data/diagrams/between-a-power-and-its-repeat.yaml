title: Can another Power come before the Repeat?
rulings:
  .7w4gbf7: 2026-04-06T23:07:17
sequence:
  - say: Resolve the Power, and everything that it triggers.
    icon: target
  - ask: What lets you Repeat it?
    branches:
      - if: The Power itself, or an “After” rule
        say: Nothing else may come between.
        goto: repeat
      - if: A “this turn” effect, like Powerstorm
  - say: Use another Power first, if you wish.
  - name: repeat
    say: Repeat the Power.
    icon: target
