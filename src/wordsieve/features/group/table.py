"""Players in order of their scores in one game."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from wordsieve.readers.chat import Score

LOSS = 7
"""A lost game ranks as this many guesses."""

Days = Mapping[int, Sequence[int]]
"""For each puzzle, the guesses that each of its players took."""


@dataclass(frozen=True)
class Standing:
    """One player's games in a period. A streak is a run of puzzles won on consecutive days."""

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
    """Shared puzzles in which nobody was quicker."""
    hard: int
    """Games in hard mode."""
    ranked: bool
    """Whether the player shared at least a third of the period's puzzles."""
    place: int | None = None
    """From 1, for a ranked player. Equal scores share a place."""


def days_of(scores: Iterable[Score]) -> Days:
    """What each puzzle cost its players."""
    days: dict[int, list[int]] = defaultdict(list)
    for score in scores:
        days[score.number].append(_cost(score))
    return days


def table(scores: Iterable[Score], days: Days) -> tuple[Standing, ...]:
    """The ranked players, best first, and then the others."""
    games: dict[str, list[Score]] = defaultdict(list)
    for score in scores:
        games[score.player].append(score)
    players = [_player(name, played, days) for name, played in games.items()]
    players.sort(key=lambda player: (not player.ranked, player.score, -player.played, player.name))
    places: dict[float, int] = {}
    return tuple(
        replace(player, place=places.setdefault(player.score, place)) if player.ranked else player
        for place, player in enumerate(players, 1)
    )


def _cost(score: Score) -> int:
    return score.guesses if score.won else LOSS


def _player(name: str, scores: Collection[Score], days: Days) -> Standing:
    wins = [score for score in scores if score.won]
    streaks: dict[int, int] = {}
    for number in sorted(score.number for score in wins):
        streaks[number] = streaks.get(number - 1, 0) + 1
    shared = [score for score in scores if len(days[score.number]) > 1]
    return Standing(
        name=name,
        played=len(scores),
        won=len(wins),
        lost=len(scores) - len(wins),
        average=fmean([score.guesses for score in wins]) if wins else None,
        score=fmean([_cost(score) for score in scores]),
        streak=streaks.get(max(score.number for score in scores), 0),
        best_streak=max(streaks.values(), default=0),
        shared_days=len(shared),
        days_won=sum(s.won and s.guesses == min(days[s.number]) for s in shared),
        hard=sum(score.hard for score in scores),
        ranked=3 * len(scores) >= len(days),
    )
