"""The table of features, answered in plain Python: by the server, or inside a browser.

A handler is a feature's function. It takes the names in its path, and perhaps the raw `content`.
Its options come from the body of a POST, or else from the query.
"""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from http import HTTPStatus
from typing import Any, NamedTuple
from urllib.parse import unquote

from wordsieve import errors
from wordsieve.engine.results import Advice
from wordsieve.features import (
    advice,
    backup,
    find,
    grid,
    hints,
    lexicon,
    lists,
    past_answers,
    reading,
    sheet,
    split,
    verify,
)
from wordsieve.features.group import standings
from wordsieve.features.openers import exact, habit, pairs, scores, sums
from wordsieve.features.outcome import word_par
from wordsieve.features.play import state as games
from wordsieve.features.proofs import position_key
from wordsieve.features.record import keeping, past, stats
from wordsieve.features.review.entered import outcome, review
from wordsieve.features.review.recorded import review_game
from wordsieve.features.simulate.playing import simulate
from wordsieve.request.options import REQUIRED, options_of
from wordsieve.request.resolve import ask
from wordsieve.routes import proofs, updates
from wordsieve.routes.labels import as_label
from wordsieve.settings import spelled
from wordsieve.wire import parse, to_json

BAD_INPUT, TOO_LARGE = HTTPStatus(422), HTTPStatus(413)
JSON = "application/json"
_MOST_COMMAS = 10_000
_STATUSES = {
    errors.NotFoundError: HTTPStatus.NOT_FOUND,
    errors.StoreError: HTTPStatus.CONFLICT,
    errors.OutOfTurnError: HTTPStatus.CONFLICT,
    errors.LimitError: TOO_LARGE,
    errors.BusyError: HTTPStatus.TOO_MANY_REQUESTS,
}


class Effort(Enum):
    """What a request costs, so that a slow one never holds up a quick one."""

    QUICK = auto()
    ADVICE = auto()
    ANALYSIS = auto()
    UPLOAD = auto()


class Reply(NamedTuple):
    """What HTTP would send."""

    status: int
    body: str
    media_type: str = JSON


@dataclass(frozen=True)
class Route:
    """A request, and the function that answers it."""

    method: str
    path: str
    handler: Callable[..., Any]
    effort: Effort = Effort.QUICK
    status: int = HTTPStatus.OK

    @property
    def takes_json(self) -> bool:
        """Whether its options are the body."""
        return self.method == "POST" and "content" not in self.handler.__annotations__

    def answer(self, names: Mapping[str, str], query: Mapping[str, str], body: bytes) -> Reply:
        """The reply. A refusal is a 4xx whose body is `{"error": a sentence for the player}`."""
        options = options_of(self.handler).values()
        hints = {option.name: option.type for option in options}
        required = [option.name for option in options if option.default is REQUIRED]
        content = {"content": body} if "content" in self.handler.__annotations__ else {}
        try:
            with spelled(as_label):
                given = parse(hints, required, _json(body) if self.takes_json else query)
                result = ask(self.handler, given, **names, **content)
        except errors.WordsieveError as error:
            status = _STATUSES.get(type(error), BAD_INPUT)
            return Reply(status, to_json({"error": str(error), **error.details}))
        if isinstance(result, Advice):
            result = advice.as_json(result)
        if isinstance(result, str):
            return Reply(self.status, result, "text/plain; charset=utf-8")
        return Reply(self.status, "" if result is None else to_json(result))


ROUTES = (
    Route("POST", "suggest", advice.advise, Effort.ADVICE),
    Route("POST", "left", advice.words_left),
    Route("POST", "split", split.split, Effort.ADVICE),
    Route("POST", "hints", hints.give_hints, Effort.ADVICE),
    Route("GET", "find", find.find),
    Route("GET", "meaning", find.define),
    Route("POST", "openings", habit.compare_openings, Effort.ANALYSIS),
    Route("POST", "habit", habit.habit, Effort.ANALYSIS),
    Route("POST", "sheet", sheet.sheet, Effort.ANALYSIS),
    Route("POST", "grid", grid.check),
    Route("POST", "read", reading.read_content, Effort.UPLOAD),
    Route("POST", "games", games.start_game, status=HTTPStatus.CREATED),
    Route("GET", "games/{game_id}", games.show_game),
    Route("POST", "games/{game_id}/guesses", games.play_guess),
    Route("POST", "games/{game_id}/hints", games.take_hint, Effort.ADVICE),
    Route("POST", "games/{game_id}/resign", games.resign_game),
    Route("POST", "games/{game_id}/review", review_game, Effort.ANALYSIS),
    Route("GET", "stats", stats.record),
    Route("GET", "stats/games.csv", stats.export_csv),
    Route("GET", "stats/games.json", stats.export_json),
    Route("GET", "stats/games", past.past_games),
    Route("POST", "stats/games", keeping.keep_game),
    Route("DELETE", "stats/games/{game_id}", past.remove_game, status=HTTPStatus.NO_CONTENT),
    Route("POST", "stats/imports", keeping.import_content, Effort.UPLOAD),
    Route("POST", "group", standings.rank_content, Effort.UPLOAD),
    Route("POST", "group.csv", standings.content_csv, Effort.UPLOAD),
    Route("GET", "par", word_par),
    Route("POST", "outcome", outcome),
    Route("POST", "review", review, Effort.ANALYSIS),
    Route("GET", "openers", scores.leaders, Effort.ANALYSIS),
    Route("GET", "openers/ranking", scores.rank, Effort.ANALYSIS),
    Route("GET", "openers/optimal", exact.rank_exactly, Effort.ANALYSIS),
    Route("GET", "opener", scores.look_up, Effort.ANALYSIS),
    Route("POST", "opener/sums", sums.letter_sums, Effort.ANALYSIS),
    Route("GET", "pairs", pairs.rank_pairs, Effort.ANALYSIS),
    Route("POST", "simulate", simulate, Effort.ANALYSIS),
    Route("POST", "verify", verify.verify_file, Effort.UPLOAD),
    Route("POST", "position", position_key),
    Route("POST", "proofs", proofs.start, status=HTTPStatus.ACCEPTED),
    Route("GET", "proofs/{job_id}", proofs.show),
    Route("POST", "proofs/{job_id}/cancel", proofs.cancel),
    Route("GET", "proofs/{job_id}/tree", proofs.browse),
    Route("GET", "proofs/{job_id}/tree.txt", proofs.download),
    Route("GET", "named-games", lists.show_games),
    Route("GET", "lists", lists.show_lists),
    Route("POST", "lists", lists.add_list, Effort.UPLOAD, HTTPStatus.CREATED),
    Route("GET", "lists/{name}", lexicon.show_list),
    Route("DELETE", "lists/{name}", lists.remove_list, status=HTTPStatus.NO_CONTENT),
    Route("GET", "history", past_answers.show_past_answers),
    Route("POST", "history/imports", past_answers.import_file, Effort.UPLOAD),
    Route("DELETE", "history/imports", past_answers.clear),
    Route("POST", "history/auto", past_answers.set_auto),
    Route("POST", "history/updates", updates.start_update, status=HTTPStatus.ACCEPTED),
    Route("GET", "history/updates/{job_id}", updates.show_update),
    Route("POST", "history/updates/{job_id}/cancel", updates.cancel_update),
    Route("GET", "backup", backup.save),
    Route("POST", "backup", backup.restore, Effort.UPLOAD),
)


def answer(method: str, path: str, query: Mapping[str, str] = {}, body: bytes = b"") -> Reply:
    """The reply to a request such as `POST games/ID/hints`, with no server."""
    for route in ROUTES:
        pattern = re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", route.path)
        if route.method == method and (match := re.fullmatch(pattern, path)):
            names = {name: unquote(text) for name, text in match.groupdict().items()}
            return route.answer(names, query, body)
    return Reply(HTTPStatus.NOT_FOUND, to_json({"error": "Not Found"}))


def _json(body: bytes) -> object:
    # Only an upload is large, and Base64 has no comma. So a huge object is never built.
    if body.count(b",") > _MOST_COMMAS:
        raise errors.LimitError("The request has far too many keys or items. Send less.")
    try:
        return json.loads(body or b"{}")
    except (ValueError, RecursionError):
        raise errors.WordsieveError("The request is not valid: it is not JSON.") from None
