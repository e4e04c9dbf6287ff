title: The second Presence can start from the first
rulings:
  .7w4g8p3: 2017-09-17T12:06:30
map: |
  1 1 1 2 2 3 3 3
  1 1 2 2 2 2 3 3
lands:
  1: jungle, presence
  2: wetland
  3: mountain
steps:
  - say: Your Growth option adds two Presence, each at Range 1. The first goes to land 2.
    do:
      - range 1 from 1
      - add presence to 2
  - say: Measured from that new Presence, land 3 is in Range for the second.
    do:
      - range 1 from 2
      - add presence to 3
outcome:
  1: presence
  2: presence
  3: presence
