"""What a certificate of a lower bound covers, and the check of one that a user hands over."""

import json

from wordsieve.engine.position import Position
from wordsieve.errors import WordsieveError
from wordsieve.rules.game import guess_limit
from wordsieve.rules.modes import Mode
from wordsieve.settings import setting


def refuse_uncovered(position: Position) -> None:
    """A certificate counts every answer alike, and allows any guess at any turn."""
    if position.words.weights:
        raise WordsieveError(
            f"A certificate does not cover weights, and the list '{position.words.name}' has them. "
            f"Choose one without, such as {setting('list', 'original')}."
        )
    if position.mode is not Mode.NORMAL:
        raise WordsieveError(f"A certificate covers normal mode only, not {position.mode} mode.")
    if position.max_guesses < guess_limit(1, Mode.NORMAL, None):
        raise WordsieveError(
            f"A certificate does not cover a tighter limit. Leave out {setting('max_guesses')}."
        )


def is_certificate(text: str) -> bool:
    """Whether a text is meant as one, whole or not."""
    return "wordsieve-certificate" in text or (text.lstrip()[:1] == "{" and '"lemmas"' in text)


def check_certificate(position: Position, text: str) -> tuple[int, tuple[str, ...]]:
    """The bound that it proves and the opening that it assumes. Raises `Unproven` if it fails."""
    from wordsieve.checker import Unproven, check

    try:
        certificate = json.loads(text)
    except json.JSONDecodeError as error:
        raise Unproven(f"It is damaged or cut short at line {error.lineno}") from None
    except (ValueError, RecursionError):
        raise Unproven("It is damaged") from None
    bound = check(certificate, position.candidates[0], position.words.guesses)
    return bound, tuple(certificate["opening"])
