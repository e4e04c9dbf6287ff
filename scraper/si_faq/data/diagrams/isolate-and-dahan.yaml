title: Isolate and the Dahan
rulings:
  .7w4gecr: 2020-08-03T21:27:02
  .7w4gecq: 2023-05-02T21:38:01
map: |
  1 1 1 2 2 3 3 3
  1 1 2 2 2 2 3 3
lands:
  1: mountain, city
  2: jungle, dahan
  3: wetland
readings:
  - case: Moving Dahan
    say: No Invader is involved, so Isolate does not apply. The Dahan come and go as usual.
    do:
      - isolate 2
      - push dahan from 2 to 3
    outcome:
      3: dahan
  - case: “A Dahan adjacent to a City”
    say: This check involves an Invader. You may treat lands 1 and 2 as not adjacent.
    do:
      - isolate 2
      - mark city in 1
      - mark dahan in 2
      - label 2 with Not next to 1
