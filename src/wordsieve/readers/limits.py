"""How much input we take. Each limit is far above real use; docs/inputs.md states them."""

from wordsieve.errors import LimitError

MAX_FILE_BYTES = 32 * 2**20
MAX_WORDS = 2_000_000
MAX_NESTING = 32
MAX_PIXELS = 50_000_000
MAX_SHARE_CHARACTERS = 200_000
MAX_HISTORY_ROWS = 50_000
MAX_HISTORY_CHARACTERS = 4_000_000
MAX_CELLS = 500_000
MAX_UNPACKED_BYTES = 32 * 2**20
MAX_CHAT_FILES = 500
MAX_CHAT_LINES = 2_000_000
MAX_PLAYERS = 5_000
MAX_GAMES = 100_000


def check_limit(count: int, limit: int, unit: str, name: str) -> None:
    """Refuse the input called `name` if it has more of something than we take."""
    if count > limit:
        raise LimitError(f"{name} is past the limit of {limit:,} {unit}. Give a smaller one.")
