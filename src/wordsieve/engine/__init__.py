"""What to play next: strategies, advice and proofs."""
