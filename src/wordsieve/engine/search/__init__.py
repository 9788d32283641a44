"""The exact search, set up for one position."""
