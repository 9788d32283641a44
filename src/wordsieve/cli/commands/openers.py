"""`wordsieve openers`: the best first and second words."""

import re
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from wordsieve import wording
from wordsieve.cli import exits
from wordsieve.cli.defaults import refuse_if_typed
from wordsieve.cli.options import Options, flag, option, with_options
from wordsieve.cli.render import console
from wordsieve.cli.render import openers as screen
from wordsieve.cli.search import (
    Checkpoint,
    Jobs,
    Memory,
    Scheduler,
    TimeLimit,
    searching,
    warn_if_long,
)
from wordsieve.engine.position import Position
from wordsieve.engine.results import Quality
from wordsieve.errors import NoSolutionError
from wordsieve.request.options import PUZZLE, WISHES

if TYPE_CHECKING:
    from wordsieve.features.openers.pairs import PairRanking
    from wordsieve.features.openers.scores import Measure

_SEARCH_FLAGS = ("--jobs", "--memory", "--checkpoint", "--scheduler")

By = Annotated[
    Literal["letters", "entropy", "remaining", "worst", "optimal"] | None,
    option(
        "--by", "MEASURE", "letters, entropy, remaining, worst or optimal.", case_sensitive=False
    ),
]
Count = Annotated[
    int | None, option("--top", "N", "How many to show.  [default: the best, or 10 pairs]", min=1)
]


@with_options(*PUZZLE, *WISHES)
def command(
    options: Options,
    own: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="WORDS",
            help="Openers to judge and compare. Commas make a sequence: adieu,story.",
        ),
    ] = None,
    by: By = None,
    second: Annotated[bool, flag("--second", "Show what to play second.")] = False,
    pairs: Annotated[bool, flag("--pairs", "Rank pairs of words to play blind.")] = False,
    top: Count = None,
    jobs: Jobs = None,
    time_limit: TimeLimit = None,
    memory: Memory = "2GB",
    checkpoint: Checkpoint = None,
    scheduler: Scheduler = None,
) -> None:
    """Name the best first words, or say what your own openers cost against the best.

    letters: 3 points for a letter in place and 1 for a letter elsewhere, over all
    answers. The second word scores on the letters that the first left unused. With your own
    words, --by letters shows the sum.

    entropy, remaining, worst: bits learned, words left on average, and words left at worst. The
    second word is the best to play whatever the colours, and its score is for the pair.

    optimal: total guesses under the best play, by exact search. This one follows the mode and
    the guess limit, takes the search options, and gives a second word for each pattern.

    --pairs ranks two words together, by optimal play afterwards unless --by says otherwise.

    Examples:
        wordsieve openers
        wordsieve openers crane slate adieu,story
        wordsieve openers --second --list classroom
        wordsieve openers --by entropy --top 10
        wordsieve openers --by optimal --top 3 --list original
        wordsieve openers --pairs --list classroom
    """
    if own:
        refuse_if_typed("--pairs", "--top", "--time-limit", *_SEARCH_FLAGS)
        if by == "letters":
            _show_sums(options, own)
        else:
            refuse_if_typed("--by", "--second")
            _judge(options, own)
    elif pairs:
        from wordsieve.features.openers.pairs import rank_pairs

        refuse_if_typed("--second", *([] if by in (None, "optimal") else ["--scheduler"]))
        request = options.only_for(rank_pairs).request()
        start = request.position
        console.notice(*start.words.notes)
        with searching(start, jobs, memory, checkpoint, scheduler) as search:
            best = rank_pairs(
                request.puzzle,
                request.wishes,
                search,
                by=by or "optimal",
                top=top or 10,
                time_limit=time_limit,
            )
        _report_pairs(best, start, as_json=options.json)
    elif by == "optimal":
        from wordsieve.features.openers.exact import rank_exactly

        start = options.only_for(rank_exactly).position()
        warn_if_long(start, None, time_limit)
        with searching(start, jobs, memory, checkpoint, scheduler) as search:
            ranking = rank_exactly(start, search, top=top, second=second, time_limit=time_limit)
        if options.json:
            console.print_json(ranking)
        elif ranking.first:
            screen.show_totals(ranking.first, weighted=bool(start.words.weights))
        _end_search(start, bool(ranking.first), ranking.quality, ranking.interrupted)
    else:
        refuse_if_typed("--time-limit", *_SEARCH_FLAGS)
        _score(options, by, top, second)


def _score(options: Options, by: "Measure | None", top: int | None, second: bool) -> None:
    from wordsieve.features.openers.scores import rank, scope

    start = options.only_for(rank).position()
    if start.words.likely:
        console.notice(scope(start.words))
    ranking = rank(start, by=by, top=top, second=second)
    if options.json:
        console.print_json(ranking)
    else:
        screen.show_ranking(ranking, start.words, table=bool(by or top or second), second=second)


def _show_sums(options: Options, opening: list[str]) -> None:
    from wordsieve.features.openers.sums import letter_sums

    sums = letter_sums(options.only_for(letter_sums).request().position, opening=opening)
    console.notice(*sums.notes)
    if options.json:
        console.print_json(sums)
    else:
        screen.show_sums(sums)


def _judge(options: Options, opening: list[str]) -> None:
    from wordsieve.features.openers.habit import compare_openings

    start = options.position()
    with console.progress() as on_progress:
        # A comma joins words into one opening, even where a space follows it.
        openings = re.sub(r"\s*,\s*", ",", " ".join(opening)).split()
        found = compare_openings(start, on_progress, openings=openings)
    alone = found.openings[0] if len(found.openings) == 1 else None
    if options.json:
        console.print_json(alone or found)
    elif alone:
        screen.show_habit(alone)
    else:
        screen.show_openings(found.openings)


def _report_pairs(ranking: "PairRanking", start: Position, *, as_json: bool) -> None:
    if as_json:
        console.print_json(ranking)
    elif ranking.pairs:
        screen.show_pairs(ranking, weighted=bool(start.words.weights))
    console.notice(*ranking.notes)
    if ranking.interrupted:
        raise typer.Exit(exits.INTERRUPTED)
    if not ranking.pairs:
        tries = wording.count(start.max_guesses, "guess")
        raise NoSolutionError(f"No pair was found that is sure to win in {tries}.")


def _end_search(start: Position, found: bool, quality: Quality, interrupted: bool) -> None:
    if quality is Quality.ESTIMATE:
        console.notice(
            "The search stopped early, so better openers may be missing. "
            "With --checkpoint FILE, a search can resume."
        )
    if interrupted:
        raise typer.Exit(exits.INTERRUPTED)
    if not found and quality is Quality.PROVEN:
        tries = wording.count(start.max_guesses, "guess")
        raise NoSolutionError(
            f"No opener is sure to win in {tries}. Allow more with --max-guesses."
        )
