"""What a user keeps between runs, in one SQLite file."""
