"""Several boards, and the absurd game."""
