title: Adding Blight, step by step
rulings:
  blight-card-flip-order: 2023-05-02T22:24:30
sequence:
  - name: take
    ask: Take the Blight from the Blight Card. Is the card now empty?
    icon: blight
    branches:
      - if: Yes
        say: Flip it and refill the pool. Its “Immediately” effects happen now, as a nested Action.
      - if: No
  - say: Put the Blight into the land.
    icon: added
  - say: Each Spirit there loses 1 Presence. Apply other effects that happen “when” Blight is added.
    icon: presence
  - ask: Did the land have Blight before?
    branches:
      - if: Yes
        say: Cascade into an adjacent land.
        goto: take
      - if: No
  - say: Finish the Action that added the Blight. In a Ravage, the Dahan fight back now.
    icon: dahan
  - say: Last come the Actions triggered by the Blight, such as Scotland’s Level 5.
