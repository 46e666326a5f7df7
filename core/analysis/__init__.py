"""What is true of a position or a game, and how to say it."""
