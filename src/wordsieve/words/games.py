"""The games that people play, each as the options that it stands for."""

from dataclasses import dataclass
from difflib import get_close_matches

from wordsieve.errors import WordsieveError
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


GAMES = (
    NamedGame("wordle", "Wordle", "en", "nyt"),
    NamedGame("quordle", "Quordle", "en", "original", boards=4, shared_as="(?:🙂 )?Daily Quordle"),
    NamedGame(
        "octordle",
        "Octordle",
        "en",
        "original",
        boards=8,
        look="octordle",
        shared_as="Daily Octordle",
    ),
    NamedGame("absurdle", "Absurdle", "en", "original", absurd=True),
    NamedGame("palabra", "La palabra del día", "es", "es", shared_as=r"Wordle \(ES\)"),
    NamedGame("termo", "Termo", "pt", "pt", look="termo", shared_as=r"(?:joguei )?term\.ooo"),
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
    NamedGame("woordle", "Woordle", "nl", "nl"),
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


def _key(text: str) -> str:
    return "".join(Alphabet("de-ae").fold(text[:100]).split())
