"""What to play next on one board, and what is wrong when nothing fits."""
