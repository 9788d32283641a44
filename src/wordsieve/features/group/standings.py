"""The standings of a chat, for one game and one period."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass, field, fields

from wordsieve import wording
from wordsieve.errors import NoBoardError, WordsieveError
from wordsieve.features.group.message import message
from wordsieve.features.group.table import Standing, days_of, table
from wordsieve.files import csv_text
from wordsieve.readers.chat import RANKED, Chat, Score, read_chat
from wordsieve.readers.chat.parts import files_in_body
from wordsieve.readers.limits import MAX_PLAYERS, check_limit
from wordsieve.readers.reading import NYT_GAME
from wordsieve.readers.uploads import Upload
from wordsieve.request.options import Count
from wordsieve.settings import setting
from wordsieve.words.games import NamedGame, named_game


@dataclass(frozen=True)
class Standings:
    """The players, best first, and how many of the whole chat's shares did not count."""

    players: tuple[Standing, ...]
    puzzles: int
    repeats: int
    other_games: int
    notes: tuple[str, ...]
    game: str
    games: dict[str, str] = field(repr=False, hash=False)
    """The title of each game that this chat can be ranked by, under its name."""
    text: str = field(repr=False)
    """The standings as a message to post."""


def rank(
    files: Iterable[Upload], *, game: str | None = None, last: Count | None = None
) -> Standings:
    """Rank the players of a chat by one game, in its `last` few puzzles or in all of them."""
    chosen = None if game is None else named_game(game)
    if chosen and chosen.name not in RANKED:
        raise WordsieveError(_why_unranked(chosen))
    chat = read_chat(files)
    counts = Counter(score.game for score in chat.scores)
    ranked = chosen or RANKED[_usual_game(counts)]
    scores = _first_scores(chat, ranked)
    repeats = counts[ranked.name] - len(scores)
    others = chat.other_games + counts
    del others[ranked.name]
    notes = (*_notes(chat, others.total(), repeats, whole=not last), *_other_games(others))
    if not scores:
        title = "" if not chosen and others.keys() - {None} else f"{ranked.title} "
        problem = f"{chat.name} has no shared {title}grid that can be ranked."
        advice = ["Write 'Name:' before each share."] if chat.unsigned else []
        raise NoBoardError(" ".join([problem, *notes, *advice]))
    if last:
        first = sorted({score.number for score in scores})[-last:][0]
        scores = [score for score in scores if score.number >= first]
    days = days_of(scores)
    players = table(scores, days)
    return Standings(
        players=players,
        puzzles=len(days),
        repeats=repeats,
        other_games=others.total(),
        notes=notes,
        game=ranked.name,
        games={name: RANKED[name].title for name in RANKED if name in counts},
        text=message(
            ranked.title, players, days, numbered=chat.numbered or ranked.name != NYT_GAME
        ),
    )


def rank_content(
    content: bytes, *, game: str | None = None, last: Count | None = None
) -> Standings:
    """Rank the players of the chat in the body: one file, or several as multipart/form-data."""
    return rank(files_in_body(content), game=game, last=last)


def content_csv(content: bytes, *, game: str | None = None, last: Count | None = None) -> str:
    """The standings of the chat in the body, as CSV."""
    return as_csv(rank_content(content, game=game, last=last))


def as_csv(standings: Standings) -> str:
    """A line for each player, below a header."""
    return csv_text([[field.name for field in fields(Standing)], *map(astuple, standings.players)])


def _usual_game(counts: Counter[str]) -> str:
    return NYT_GAME if NYT_GAME in counts or not counts else counts.most_common(1)[0][0]


def _first_scores(chat: Chat, game: NamedGame) -> list[Score]:
    """Each player's first score for each of a game's puzzles."""
    players: dict[str, dict[int, Score]] = {}
    for score in chat.scores:
        if score.game == game.name:
            players.setdefault(score.player, {}).setdefault(score.number, score)
    check_limit(len(players), MAX_PLAYERS, "players", chat.name)
    return [score for scores in players.values() for score in scores.values()]


def _why_unranked(game: NamedGame) -> str:
    if game.absurd:
        return f"{game.title} cannot be ranked, as it has no daily puzzle to compare players on."
    return f"{game.title} cannot be ranked, as its score is not one number but one for each board."


def _notes(chat: Chat, other_games: int, repeats: int, *, whole: bool) -> Iterator[str]:
    yield f"Read as {' and '.join(chat.layouts)}."
    left_out = {
        "from other games": other_games,
        "shared twice": repeats,
        "with no sure sender": chat.unsigned,
        "without a grid": chat.without_grid,
        "with no clear day or number of guesses": chat.unreadable,
    }
    if counts := [f"{count:,} {reason}" for reason, count in left_out.items() if count]:
        yield f"Scores left out{'' if whole else ' of the whole chat'}: {', '.join(counts)}."


def _other_games(shares: Counter[str | None]) -> Iterator[str]:
    """Name the chat's other games, and say how to rank each or why it cannot be."""
    for name, count in shares.most_common():
        if name:
            game = named_game(name)
            how = f"Rank them with {setting('game', name)}."
            ending = how if name in RANKED else _why_unranked(game)
            yield f"The chat has {wording.count(count, 'share')} of {game.title}. {ending}"
