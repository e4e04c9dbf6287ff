title: Strife, Disease and Wilds are spent one at a time
rulings:
  token-limits: 2026-08-28T10:09:40
map: |
  1 1 1 1 2 2 2
  1 1 1 2 2 2 2
lands:
  1: wetland, town (2 strife), 2 disease
  2: jungle, 2 wilds
start: The Town has 2 Strife. Land 1 has 2 Disease, and land 2 has 2 Wilds.
steps:
  - say: Land 1 Ravages. The Town deals no Damage, and loses 1 of its 2 Strife.
    do: ravage in 1
  - say: Land 1 would Build. One Disease is removed instead.
    do: build in 1
  - say: Land 2 would be Explored. One Wilds is removed instead.
    do: explore 2 from 1
outcome:
  1: town (1 strife), disease
  2: wilds
