"""Decision trees as files and as pictures."""
