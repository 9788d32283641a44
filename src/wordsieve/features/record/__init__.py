"""The player's finished games: keeping them, and what they add up to."""
