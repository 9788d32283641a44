"""From options and typed rows to a puzzle, a player's wishes and a position."""
