title: When a piece fails to Drown
rulings:
  .9v5kfqs: 2025-03-28T03:58:34
sequence:
  - ask: An Invader or Dahan is moved into the Ocean. Does Ocean in Play destroy it?
    icon: drowned
    branches:
      - if: Yes
        say: It is Drowned as usual.
        goto: end
      - if: No
        say: It gives no Energy.
  - ask: As part of the Action that tried to Drown it, Push it to a land that is not an Ocean. Does the Push work?
    branches:
      - if: Yes
        say: Its arrival can trigger more Actions, such as Call to Guard.
        goto: end
      - if: No
        say: Isolate, for one, might stop it.
  - say: It waits in the Ocean until every triggered Action is over.
  - say: Clean it up to the nearest land. This triggers nothing.
