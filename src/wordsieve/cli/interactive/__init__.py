"""The dialogues of solve and play."""
