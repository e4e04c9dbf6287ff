title: An Incarna and one Presence
rulings:
  do-an-incarna-and-a-presence-together-make-a-sacred-site: 2023-08-25T07:42:23
map: |
  1 1 1 1 1 1 2 2 2
  1 1 1 1 1 3 3 3 3
lands:
  1: jungle, incarna, presence
  2: sands
  3: wetland
start:
  say: For any one Action, you may count your Incarna as Presence. Then these two make a Sacred Site.
  do:
    - mark incarna, presence in 1
    - label 1 with Sacred Site
