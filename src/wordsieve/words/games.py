"""The games that people play, each as the options that it stands for."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from wordsieve.errors import WordsieveError
from wordsieve.rules.feedback import Clue, MirroredClue, Pattern, with_yellows_moved
from wordsieve.rules.modes import Mode
from wordsieve.words.alphabet import Alphabet

NOT_AFFILIATED = "wordsieve is not affiliated with any of these games."


@dataclass(frozen=True)
class NamedGame:
    """A site's game. Each allows boards + 5 guesses, and spells words as its list does."""

    name: str
    title: str
    lang: str
    list: str
    boards: int = 1
    absurd: bool = False
    gives_first_letter: bool = False
    """Whether it shows the first letter, makes every guess start with it, and varies in length."""
    lengths: tuple[int, ...] = (5,)
    look: str = "wordle"
    """The site whose colours and shapes it has, for reading its screenshots."""
    shared_as: str = ""
    """A regular expression for what heads the site's shares, where that is not just the title."""
    hard: Mode = Mode.HARD
    """What the site means by hard mode."""
    approximate: bool = False
    """Whether its list is a fixed one that has nearly all of the site's answers, but not all."""
    yellows_right: bool = False
    """Whether the last copy of a repeated letter turns yellow first, and not the first copy."""

    def as_shown(self, word: str, pattern: Pattern) -> Pattern:
        """A pattern as the site colours it. Inside wordsieve, yellows start on the left."""
        return with_yellows_moved(word, pattern, to_right=True) if self.yellows_right else pattern

    def shown_rows(self, clues: Iterable[Clue]) -> tuple[Clue, ...]:
        """A board as the site colours it."""
        kind = MirroredClue if self.yellows_right else Clue
        return tuple(kind(clue.word, self.as_shown(clue.word, clue.pattern)) for clue in clues)

    def as_meant(self, word: str, pattern: Pattern) -> Pattern:
        """The site's colours as wordsieve writes them."""
        return with_yellows_moved(word, pattern, to_right=False) if self.yellows_right else pattern


UNNAMED = NamedGame("", "wordsieve", "", "")
"""Stands for the game where a player has only chosen a list."""
WORDLE = NamedGame("wordle", "Wordle", "en", "nyt")
GAMES = (
    WORDLE,
    NamedGame(
        "quordle",
        "Quordle",
        "en",
        "original",
        boards=4,
        approximate=True,
        shared_as="(?:🙂 )?Daily Quordle",
    ),
    NamedGame(
        "octordle",
        "Octordle",
        "en",
        "original",
        boards=8,
        approximate=True,
        look="octordle",
        shared_as="Daily Octordle",
    ),
    NamedGame("absurdle", "Absurdle", "en", "original", absurd=True, hard=Mode.STRICT),
    NamedGame("palabra", "La palabra del día", "es", "es", shared_as=r"Wordle \(ES\)"),
    NamedGame(
        "termo",
        "Termo",
        "pt",
        "pt",
        hard=Mode.STRICT,
        look="termo",
        shared_as=r"(?:joguei )?term\.ooo",
    ),
    NamedGame(
        "dueto", "Dueto", "pt", "pt", boards=2, look="termo", shared_as=r"(?:joguei )?term\.ooo/2"
    ),
    NamedGame(
        "quarteto",
        "Quarteto",
        "pt",
        "pt",
        boards=4,
        look="termo",
        shared_as=r"(?:joguei )?term\.ooo/4",
    ),
    NamedGame("lemot", "Le Mot", "fr", "fr", shared_as=r"Le Mot \(@?WordleFR\)"),
    NamedGame(
        "sutom",
        "Sutom",
        "fr",
        "fr",
        gives_first_letter=True,
        lengths=(6, 7, 8, 9, 10),
        look="sutom",
        shared_as="#SUTOM",
    ),
    NamedGame("parle", "Parle", "it", "it", shared_as=r"Par(?:🇮🇹|:(?:flag.)?it:)le"),
    NamedGame("woordle", "Woordle", "nl", "nl", yellows_right=True),
    NamedGame("woerdl", "Wördl", "de", "de-ae", shared_as=r"wordle\.at"),
)


def named_game(text: str) -> NamedGame:
    """The game of this name or title, in any case. An unknown one gets the nearest names."""
    key = _key(text)
    for game in GAMES:
        if key in (game.name, _key(game.title)):
            return game
    names = [game.name for game in GAMES]
    nearest = get_close_matches(key, names)
    hint = f"Did you mean {' or '.join(nearest)}?" if nearest else f"Try {', '.join(names)}."
    raise WordsieveError(f"There is no game {text[:40]!r}. {hint}")


def stored_game(name: str) -> NamedGame:
    """The game that a record names, if this release knows it."""
    return next((game for game in GAMES if game.name == name), UNNAMED)


def _key(text: str) -> str:
    return "".join(Alphabet("de-ae").fold(text[:100]).split())
