"""What the user keeps: games, past answers and added lists.

Every function raises StoreError if the store cannot be used; a game must catch it and go on.
"""
