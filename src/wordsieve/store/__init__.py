"""What the user keeps: finished games, past answers and added lists.

Every function raises StoreError if the store cannot be used; a game must catch it and go on.
"""

from wordsieve.store.games import FinishedGame, finished_games, record_game, record_skill
from wordsieve.store.summary import Stats, games_csv, games_record, stats, stats_by_kind

__all__ = [
    "FinishedGame",
    "Stats",
    "finished_games",
    "games_csv",
    "games_record",
    "record_game",
    "record_skill",
    "stats",
    "stats_by_kind",
]
