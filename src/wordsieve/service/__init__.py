"""Everything that a user can ask, once, for every front end."""
