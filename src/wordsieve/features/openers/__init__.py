"""First words: by a quick score, by proof, in pairs, and a player's own."""
