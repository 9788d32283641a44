"""The standings as a message to post in the chat. Nothing in it can spoil a puzzle."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from statistics import fmean
from unicodedata import east_asian_width

from wordsieve import wording
from wordsieve.features.group.table import LOSS, Days, Standing

WIDTH = 40
"""A phone's chat wraps any longer line."""


def message(title: str, players: Sequence[Standing], days: Days, *, numbered: bool) -> str:
    """The table and its highlights. Unless the puzzles are `numbered`, no number is quoted."""
    period = wording.count(len(days), "puzzle")
    if numbered:
        first, last = min(days), max(days)
        period += f", #{first:,}" if first == last else f", #{first:,} to #{last:,}"
    lines = [f"🏆 {title} league", period, ""]
    lines += [_line(player) for player in players if player.ranked]
    if unranked := [_line(player) for player in players if not player.ranked]:
        lines += ["Too few games to rank:", *unranked]
    highlights = [*_longest_streak(players), *(_hardest_day(days) if numbered else ())]
    lines += ["", *(highlights or [_best_game(days)])]
    return "\n".join([*lines, f"Guesses per game; a loss counts as {LOSS}."])


def _line(player: Standing) -> str:
    """A name never starts a line, where a spreadsheet or a chat could take it for a command."""
    games = wording.count(player.played, "game")
    before = f"{player.place}. " if player.ranked else "• "
    return _fitted(before, player.name, f" {player.score:.2f} ({games})")


def _longest_streak(players: Sequence[Standing]) -> Iterator[str]:
    longest = max(player.best_streak for player in players)
    names = [player.name for player in players if player.best_streak == longest]
    if longest > 1:
        who = names[0] if len(names) == 1 else f"{len(names):,} players"
        yield _fitted("Longest streak: ", who, f", {longest:,} wins")


def _hardest_day(days: Days) -> Iterator[str]:
    """Of the puzzles that several players shared, the one that cost them more than any other."""
    means = {number: fmean(day) for number, day in days.items() if len(day) > 1}
    most = max(means.values(), default=0)
    hardest = [number for number, mean in means.items() if mean == most]
    if len(hardest) == 1 < len(means):
        yield f"Hardest shared day: #{hardest[0]:,} ({most:.2f})"


def _best_game(days: Days) -> str:
    fewest = min(map(min, days.values()))
    return f"Best game: {wording.count(fewest, 'guess')}" if fewest < LOSS else "No game was won."


def _fitted(before: str, name: str, after: str) -> str:
    """A line, with its name cut short if need be. A wide character takes the room of two."""
    room = WIDTH - len(before) - len(after)
    ends = list(accumulate(1 + (east_asian_width(letter) in "WF") for letter in name))
    if ends[-1] > room:
        name = name[: sum(end < room for end in ends)].rstrip() + "…"
    return before + name + after
