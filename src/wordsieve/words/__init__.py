"""Word lists: their letters, their weights and the trie that filters them."""
