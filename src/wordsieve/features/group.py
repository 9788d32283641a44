"""The players of a chat, ranked by the Wordle scores that they shared."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import astuple, dataclass, fields
from statistics import fmean

from wordsieve.errors import NoBoardError
from wordsieve.files import csv_text
from wordsieve.readers.chat import Chat, Score, read_chat
from wordsieve.readers.limits import MAX_PLAYERS, check_limit
from wordsieve.readers.uploads import Upload

LOSS = 7
"""A lost game ranks as this many guesses."""


@dataclass(frozen=True)
class Standing:
    """One player's games. A streak is a run of puzzles won on consecutive days."""

    name: str
    played: int
    won: int
    lost: int
    average: float | None
    """Guesses in the games won."""
    score: float
    """Guesses in all games, with a loss as seven. The players are ranked by it."""
    streak: int
    """Up to the player's latest puzzle."""
    best_streak: int
    shared_days: int
    """Puzzles that another player shared too."""
    days_won: int
    """Those in which nobody was quicker."""
    hard: int
    """Games in hard mode."""


@dataclass(frozen=True)
class Standings:
    """The players, best first, and how many shared grids did not count."""

    players: tuple[Standing, ...]
    puzzles: int
    repeats: int
    other_games: int
    notes: tuple[str, ...]


def rank(file: Upload) -> Standings:
    """Rank the players of a chat. Each one's first score for a puzzle counts."""
    chat = read_chat(file.data, file.name)
    games: dict[str, dict[int, Score]] = defaultdict(dict)
    for score in chat.scores:
        games[score.player].setdefault(score.number, score)
    check_limit(len(games), MAX_PLAYERS, "players", file.name)
    days: dict[int, Counter[int]] = defaultdict(Counter)
    for scores in games.values():
        for number, score in scores.items():
            days[number][_cost(score)] += 1
    repeats = len(chat.scores) - sum(map(len, games.values()))
    notes = tuple(_notes(chat, repeats))
    if not games:
        problem = f"{file.name} has no shared Wordle grid with its player's name."
        raise NoBoardError(" ".join([problem, *notes, "Write 'Name:' before each share."]))
    players = [_player(name, scores, days) for name, scores in games.items()]
    players.sort(key=lambda player: (player.score, -player.played, player.name))
    return Standings(tuple(players), len(days), repeats, chat.other_games, notes)


def rank_content(content: bytes) -> Standings:
    """Rank the players of the chat in the body."""
    return rank(Upload(content, "The chat"))


def content_csv(content: bytes) -> str:
    """The same ranking, as CSV."""
    return as_csv(rank_content(content))


def as_csv(standings: Standings) -> str:
    """A line for each player, below a header."""
    return csv_text([[field.name for field in fields(Standing)], *map(astuple, standings.players)])


def _cost(score: Score) -> int:
    return score.guesses if score.won else LOSS


def _player(name: str, scores: Mapping[int, Score], days: Mapping[int, Counter[int]]) -> Standing:
    wins = [score for score in scores.values() if score.won]
    streaks: dict[int, int] = {}
    for number in sorted(scores):
        streaks[number] = streaks.get(number - 1, 0) + 1 if scores[number].won else 0
    shared = [score for score in scores.values() if days[score.number].total() > 1]
    return Standing(
        name=name,
        played=len(scores),
        won=len(wins),
        lost=len(scores) - len(wins),
        average=fmean(score.guesses for score in wins) if wins else None,
        score=fmean(map(_cost, scores.values())),
        streak=streaks[max(streaks)],
        best_streak=max(streaks.values()),
        shared_days=len(shared),
        days_won=sum(s.won and s.guesses == min(days[s.number]) for s in shared),
        hard=sum(score.hard for score in scores.values()),
    )


def _notes(chat: Chat, repeats: int) -> Iterator[str]:
    yield f"Read as {chat.layout}."
    left_out = {
        "from other games": chat.other_games,
        "shared twice": repeats,
        "with no sure sender": chat.unsigned,
        "without a grid": chat.without_grid,
        "with no clear day or number of guesses": chat.unreadable,
    }
    if counts := [f"{count:,} {reason}" for reason, count in left_out.items() if count]:
        yield f"Scores left out: {', '.join(counts)}."
