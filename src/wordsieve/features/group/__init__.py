"""A chat's league: its standings, and the message that posts them."""
