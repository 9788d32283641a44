"""Where words come from: shipped lists, the user's files, the store and NYT."""
