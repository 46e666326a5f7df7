"""A game, what may happen to it, and the one loop that runs it."""
