"""Play, solve and review Wordle."""
