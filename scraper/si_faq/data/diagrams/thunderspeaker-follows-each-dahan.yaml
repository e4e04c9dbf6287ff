title: One Presence may follow each Dahan
rulings:
  .bu6oc73: 2017-09-19T16:12:45
map: |
  1 1 1 1 2 2 2
  1 1 1 2 2 2 2
lands:
  1: jungle, 2 dahan, sacred site
  2: wetland
start: Thunderspeaker has 2 Presence with 2 Dahan.
steps:
  - say: Both Dahan are Pushed at once. Each can bring 1 Presence along.
    do:
      - push 2 dahan from 1 to 2
      - move 2 presence from 1 to 2
outcome:
  1: nothing
  2: 2 dahan, 2 presence
