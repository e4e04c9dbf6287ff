# Model-written summaries of the official FAQ. The fields are described in docs/digest.md.

- id: one-more-blight-errata
  kind: erratum
  category: Setup
  tags: [Blighted Island]
  products: [Core game]
  printings: all printings
  fingerprint: 0bb614c6a9d2
  question: Start with 1 extra Blight in the pool
  answer: |
    At Setup, put exactly 1 more Blight in the pool: 2 per player plus 1 on a Healthy Island card, or 5 per player plus 1 without one.

    - Add it even when something else changes the starting Blight, such as Blitz or Sweden Level 6.
    - Don't add it when a Blight Card flips.
    - Don't add it again when setting up Second Wave; the first wave already had it.
    - It applies to every Healthy Island card and the core game's Invader Board, but not to the Horizons of Spirit Island board.

    Nature Incarnate, and core rulebooks from the 14th printing, mention this.
  also:
    - how much blight goes on the card at the start
    - playing alone and the island flips after only two blight, is that right
    - 2 per player +1

- id: .7w4geef
  kind: erratum
  category: Setup
  tags: [Badlands, Thematic map]
  products: [Jagged Earth]
  printings: 1st printing
  fingerprint: ebc884d7f64a
  question: 'Thematic map: West land #9 starts with 2 Badlands'
  answer: |
    Put 2 Badlands in land #9 of the West board, rather than the 1 given on p. 6 of the Jagged Earth rulebook.
  also:
    - how many badlands go on the thematic boards
    - setting up the realistic side of the map, is the token list in the expansion book right
    - west 9 badlands

- id: .9v5kozv
  kind: erratum
  category: Setup
  tags: [Island setup, Habsburg Mining Expedition]
  products: [Nature Incarnate]
  printings: all printings
  fingerprint: 21590a45d475
  question: 'Mining Expedition 2: add the Disease and City on each board'
  answer: |
    Every board gets 1 Disease and 1 City at Setup, in its highest-numbered land that shows a Town Setup symbol. It isn't just one land for the whole island.
  about: [Habsburg Mining Expedition]
  levels: {Habsburg Mining Expedition: 2}
  also:
    - is the miners' starting city per board or per island
    - setting up the salt miners, does every player get the extra big building and sickness token
    - HME level 2 setup

- id: .9v5kc3f
  kind: erratum
  category: Effect Rules
  tags: [Push, Rulebook]
  products: [Core game]
  printings: 4th and 5th printings
  fingerprint: 8c6498ca640b
  question: Pushed pieces may go to different lands
  answer: |
    When you Push several pieces, you may split them among lands or send them to the same one. The core rulebook has a stray "not" in the second paragraph of Gather and Push (p. 19).
  also:
    - can I split a push between destinations
    - my rulebook seems to say everything I shove has to end up together
    - push rulebook typo

- id: .9v5kc30
  kind: erratum
  category: Effect Rules
  tags: [Repeat, Rulebook]
  products: [Core game]
  printings: 4th and 5th printings
  fingerprint: 94eacc5fcf9e
  question: Repeating a Power does count as using a new Power
  answer: |
    A Repeat counts as using a new Power. The last line about Repeat on p. 19 of the core rulebook has a stray "not".
  also:
    - is a repeat a separate use
    - my rulebook says doing a card again isn't a new power, is that a mistake
    - repeat rulebook typo

- id: .7w4gej1
  kind: erratum
  category: Effect Rules
  tags: [Kingdom of France, Fortification, New Cash Crops Take Hold]
  products: [Branch & Claw, Core game]
  printings: all printings
  fingerprint: 6e8e533dd913
  question: France 6 adds Explorers per Explore Card; Bringer and two Events are reworded
  answer: |
    These older texts are restated in Jagged Earth's terms. Only France plays differently.

    - **France Level 6** applies after each Explore Card is resolved. That is one Explorer per card rather than a flat 1, which matters on turns with no Explore Card or several.
    - **Bringer of Dreams and Nightmares:** its special rule is a modifier. When its Power would Destroy Invaders, it generates Fear (and may Push) instead.
    - **Fortification:** once Invader Cards have advanced, do a Build Step in one terrain that no Invader Action shows.
    - **New Cash Crops Take Hold:** do a Ravage Step in one terrain that no Invader Action shows.
  about: [[Bringer of Dreams and Nightmares, Kingdom of France, Fortification, New Cash Crops Take Hold]]
  levels: {Kingdom of France: 6}
  also:
    - does Persistent Explorers happen twice with two explore cards
    - an old event makes them build or ravage in an extra terrain, when and how do we do that
    - outdated wording updates

- id: what-items-are-triggered-actions
  kind: erratum
  category: Effect Rules
  tags: [Triggered Actions, Vengeance of the Dead, Portents of Disaster, Sworn to Victory (Thunderspeaker)]
  more_tags: 5
  products: [Core game, Branch & Claw, Promo, Jagged Earth]
  printings: all printings
  fingerprint: 434d84663e0b
  question: Some older rules are triggered Actions, though they don't say 'after'
  answer: |
    Treat these as triggered Actions ("after X, do Y"):

    - Vengeance of the Dead
    - Ocean In Play (Ocean)
    - Sworn to Victory (Thunderspeaker): it follows a Ravage that destroys any Dahan, and doesn't involve Blight
    - Blazing Presence (Wildfire): it follows adding or moving Presence, once Setup is over
    - Constant Raiding and Military Response (Dahan Insurrection)

    These are too, though it seldom matters:

    - Portents of Disaster
    - Forbidden Ground (Keeper): after any lands become your Sacred Sites, Push all their Dahan
    - Deep Layers Exposed to the Surface (Stone)

    An Adversary's "After Setup" is not a trigger. It only means that the rule doesn't apply during Setup.
  about: [[Vengeance of the Dead, Ocean's Hungry Grasp, Thunderspeaker, Heart of the Wildfire, Dahan Insurrection, Portents
        of Disaster, Keeper of the Forbidden Wilds, Stone's Unyielding Defiance]]
  also:
    - which 'when' effects really mean 'after'
    - does my special rule interrupt a power or wait until it's finished
    - list of triggers

- id: .7w4g8rq
  kind: erratum
  category: Fear and Fear Cards
  tags: [Dahan Enheartened]
  products: [Core game]
  printings: 1st printing
  fingerprint: af17ffabacd1
  question: 'Dahan Enheartened: you can Gather no Dahan and still deal Damage'
  answer: |
    From the second printing, each player picks a different land and Gathers up to 2 Dahan into it. Then, in that land:

    - **Terror Level 2:** 1 Damage if it has any Dahan.
    - **Terror Level 3:** 1 Damage for each Dahan there.

    The first printing made you Gather 1 or 2. The difference is tiny, and the designer suggests using whichever version you prefer.
  about: [Dahan Enheartened]
  also:
    - must I move dahan for the enheartened fear card
    - the natives are already where I want them, can they hit without anyone joining
    - dahan enheartened new wording

- id: .bu6oc8y
  kind: erratum
  category: Invader Actions
  tags: [Rulebook, Ravage, Damage, Earth's Vitality (Vital Strength of the Earth)]
  products: [Core game]
  printings: 1st printing
  fingerprint: a4a7092f2de9
  question: A Ravage damages the land and the Dahan at the same time
  answer: |
    Ravaging Invaders deal the same Damage to the land and to the Dahan, separately and simultaneously. Page 9 of the core rulebook left out "simultaneously"; the second printing fixed it.

    So Earth's Defend 3 protects both land and Dahan, even if that Ravage destroys the Sacred Site.
  also:
    - does blight come before dahan take damage
    - the attack wiped out my sacred site, do the natives still get its defense
    - ravage damage simultaneous

- id: .bu6oc8x
  kind: erratum
  category: Power Cards
  tags: [Damage, Timing, Vengeance of the Dead, Bringer of Dreams and Nightmares]
  products: [Core game]
  printings: 1st and 2nd printing
  fingerprint: 08984c9beb10
  question: Vengeance of the Dead deals its Damage after each destroying effect
  answer: |
    Read "after" for "when". Let an effect that destroys Towns, Cities or Dahan in the target land finish, then deal 1 Damage for each one it destroyed. The 3 Fear is unchanged.

    This matters mostly for Bringer of Dreams and Nightmares. The third printing fixed it.
  about: [Vengeance of the Dead]
  also:
    - is vengeance damage dealt one kill at a time or all together
    - three buildings died at once where my revenge card is, when do I do the extra hits
    - vengeance of the dead timing

- id: .9v5kc31
  kind: erratum
  category: Power Cards
  tags: [Explorer, Push, Dissolve the Bonds of Kinship]
  products: [Core game]
  printings: 4th and 5th printings
  fingerprint: 14eda7952cbb
  question: Dissolve the Bonds of Kinship Pushes all Explorers
  answer: |
    The card's third line lacks its Explorer symbol: what you Push from the target land is all the Explorers. A corrected card is planned for the errata pack.
  about: [Dissolve the Bonds of Kinship]
  also:
    - what does dissolve the bonds push
    - my major says push all and then there's a gap with no picture
    - bonds of kinship missing icon

- id: .9v5kc2v
  kind: erratum
  category: Spirits and Innate Powers
  tags: [Ravage, Build, A Spread of Rampant Green]
  products: [Core game]
  printings: 4th and 5th printings
  fingerprint: 66cfd06added
  question: Choke the Land with Green is optional
  answer: |
    You choose whether to use this special rule; the panel left out a "may". A corrected version is planned for the errata pack.
  about: [A Spread of Rampant Green]
  also:
    - must Rampant Green destroy presence to stop a ravage or build
    - my plant spirit's board reads as if I'm forced to give up a disc
    - choke the land mandatory
