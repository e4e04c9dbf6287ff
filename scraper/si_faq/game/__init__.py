"""The names of things in the game, and links to them."""
