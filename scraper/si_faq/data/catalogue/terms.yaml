# Tags that name a rule or a subject, not a component.
- group: Rule terms
  kind: rule term
  names:
    Any: [2-player games, Accelerate, Action Modifiers, Action tree, Actions, Adding Presence, '"Any" element', Apocrypha
        Spirits, Archipelago, Badlands, Bargain, Beasts, Blight, Blighted Island, Bonus Spaces, Bring, Build, Build Cards,
      Build Step, Changed rulings, Checking for instructions, Choice Events, City, Claim, Coastal Lands invader card, Combining
        Adversaries, Conditions, Corners of Power Cards, Cost To Use, Counts As, Dahan, Damage, Defend, Destroy, Destroyed
        Presence, Difficulty, Discarding Powers as a randomizer, Disease, Do not participate in Ravage, Downgrade, Durable,
      Effect, Element markers, Elements, Empower, Energy, Events, Expansions, Explore, Explorer, Extra Island Board, Fan
        Spirits, Fear, Fear Cards, Flag Effect, Foreign Languages, Forgetting, Gaining Power Cards, Gather, Growth, Half
        the boards, Hand of cards, Heal, Health, Iconography, Ignore, Illegally placed pieces, Incarna, Invader deck, Invaders,
      Island Boards, Island setup, Isolate, Land Types, Learning, Matches, Move, Nested Actions, Non-elemental thresholds,
      Normal Action, On Each Board, Ordering, Pieces, Play Style, Player-convenience choices, Player count, Playing Power
        Cards, Playing Without Events, Playmat, Power Progression, Prepare, Presence, Presence track, Printing changes,
      Printings and Editions, Push, Range, Range Boosts, Ravage, Reclaim, Reclaim 1, Reminder Cards, Remove, Repeat, Replace,
      Repositioning Presence, Resolving Powers, Retired or Replaced Game Items, Rulebook, Rulings Under Examination, Sacred
        Sites, Sacrifice victory, Saved From Destruction, Scoring, Skipping Actions, Solo games, Speed (Fast/Slow), Spirit
        setup, Spirit tokens, Stacking Limit, Stage II escalation, Still Healthy Island, Strife, Taking Power Cards, Targeting,
      Terrain, Terror Level, Thematic map, Time Passes, Timing, Total, Town, Transferring Power Cards, Triggered Actions,
      Updated/Replacement Components, Upgrade, Victory and Defeat, Vitality, Wilds]
