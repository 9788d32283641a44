"""One file a command: parse, call a feature, print."""
