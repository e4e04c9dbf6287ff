# Words that say nothing about a question's subject. They still count inside a phrase and between quotes.
# "Might" is an aspect, and "may", "must", "each" and "own" are rules.
small_words: >
  a about actually allowed am an and anyone are as at be been being but by can could did do does doing else exactly for
  from had happen happens has have having he her him his how i id if ill im in into is it its ive just me mine my of ok
  okay on or our ours please question really s she should so some someone something than that thats the their them then
  there theres these they theyre this those to us vs was we were what whats when which will with work works would you
  your youre yours

# Forms that the stemmer does not join, and words that it joins wrongly.
forms:
  add: [added, adding, adds]
  ally: [allies]
  begin: [began, begun]
  break: [broke, broken]
  bring: [brought]
  build: [built]
  buy: [bought]
  choose: [chose, chosen]
  come: [came]
  dahan: [dahans]
  deal: [dealt]
  defense: [defence, defences]
  die: [died, dies, dying]
  draw: [drew, drawn]
  color: [colour, colours, coloured]
  forget: [forgot, forgotten]
  freeze: [froze, frozen]
  get: [got, gotten]
  give: [gave, given]
  go: [goes, went, gone]
  grow: [grew, grown]
  hide: [hid, hidden]
  hold: [held]
  keep: [kept]
  lose: [lost]
  make: [made]
  mean: [meant]
  meet: [met]
  neighbor: [neighbour, neighbours, neighbouring]
  not: [cannot, cant, doesnt, dont, didnt, isnt, arent, wasnt, werent, wont, wouldnt, couldnt, hasnt, havent]
  pay: [paid]
  randomizer: [randomiser, randomisers]
  run: [ran]
  send: [sent]
  sink: [sank, sunk, sunken]
  sit: [sat]
  speed: [sped]
  spend: [spent]
  steal: [stole, stolen]
  take: [took, taken]
  thief: [thieves]
  throw: [threw, thrown]
  toward: [towards]
  weave: [wove, woven]
  win: [won]
  write: [wrote, written]

# Each of these keeps a meaning of its own: an Explorer is not an Explore, nor an Intensify an intention.
distinct:
  explorer: [explorer, explorers]
  building: [buildings]
  bringer: [bringer, bringers]
  mining: [mining]
  timing: [timing]
  wilds: [wilds]
  deeps: [deeps]
  even: [even]
