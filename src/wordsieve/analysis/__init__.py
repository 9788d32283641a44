"""Questions about whole games and whole lists."""
