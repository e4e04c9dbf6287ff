# The First game page: ids by phase, in the order that a game meets them. A model chose them.
Setup:
  - one-more-blight-errata
  - .9v5kaak # Boards for a first game
  - .9v5kcwa # The initial Explore
Spirit Phase:
  - .3y28aul # All of a Growth option
  - .9v5ka9j # Unspent Energy
  - .9v5ka9e # Forgetting for a Major Power
Using Powers:
  - .7w4g8o1 # Elements are personal
  - .bu6od0c # Innate thresholds
  - .7w4g8of # Push and Gather
  - .9v5ka98 # Assigning Damage
  - .7w4g8p1 # Fear for Towns and Cities
Fear Cards:
  - .3y28aut # When they turn over
  - .7w4g8p5 # Terror Level
Ravage:
  - .7w4g8ot # Land and Dahan at once
  - .7w4g8nu # Defend
  - .7w4g8r8 # Dahan fighting back
  - .7w4g8nw # Cascades and Presence
Build and Explore:
  - .7w4gec4 # What each needs
  - .7w4g8qa # Several sources
Slow Powers and the end of the turn:
  - .9v5ka9d # Choosing targets late
  - .7w4geiz # When effects expire
  - .9v5kfq7 # Victory and defeat
