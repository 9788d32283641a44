"""One file a command: parse, call the service, print."""
