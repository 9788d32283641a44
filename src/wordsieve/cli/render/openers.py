"""First words, pairs and a player's own opening on the screen."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wordsieve import wording
from wordsieve.cli.render import console
from wordsieve.engine.results import Quality
from wordsieve.features.openers.exact import OptimalOpener
from wordsieve.words.wordlist import WordList

if TYPE_CHECKING:
    from wordsieve.features.openers.habit import Habit
    from wordsieve.features.openers.pairs import PairRanking
    from wordsieve.features.openers.scores import Opener, Ranking
    from wordsieve.features.openers.sums import Sums

_HEADINGS = {
    "letters": "Letter score",
    "entropy": "Entropy",
    "remaining": "Left on average",
    "worst": "Worst case",
}
_MEANINGS = {
    "letters": "A letter scores 3 where it is green and 1 where it is yellow, over all answers.",
    "entropy": "Entropy is how often the word halves the answers, on average.",
    "remaining": "That is how many answers still fit after the word, on average.",
    "worst": "That is the most answers that can still fit after the word.",
}
_SHOWN_TIES = 5


def show_habit(found: "Habit") -> None:
    """An opening's outlook, beside the best."""
    own = ", ".join(found.opening)
    console.show(f"{own} takes {found.expected_guesses:.2f} guesses a game.", style="bold")
    if found.opening == (found.best,):
        console.show("No opener is better.")
    else:
        gap = f"{abs(found.cost):.2f} {'more' if found.cost >= 0 else 'fewer'}"
        console.show(
            f"That is {gap} than the best opener, {found.best} ({found.best_expected_guesses:.2f})."
        )
    if found.loss_chance:
        console.show(f"The risk of losing is {wording.risk(found.loss_chance)}.")
    if found.quality is Quality.ESTIMATE:
        console.notice("The figures are from a quick search, not a proof.")
    console.notice(*found.notes)


def show_openings(openings: "Sequence[Habit]") -> None:
    """Several openings, the quickest first, beside the best."""
    table = console.table("Opening", "Guesses a game", "Beyond the best")
    for each in sorted(openings, key=lambda each: each.expected_guesses):
        # The difference of the figures as they are shown, so that the table adds up.
        beyond = round(each.expected_guesses, 2) - round(each.best_expected_guesses, 2)
        table.add_row(", ".join(each.opening), f"{each.expected_guesses:.2f}", f"{beyond:+.2f}")
    first = openings[0]
    console.show(table, f"The best opener is {first.best}, at {first.best_expected_guesses:.2f}.")
    if any(each.quality is Quality.ESTIMATE for each in openings):
        console.notice("The figures are from a quick search, not a proof.")
    console.notice(*dict.fromkeys(note for each in openings for note in each.notes))


def show_ranking(ranking: "Ranking", words: WordList, *, table: bool, second: bool) -> None:
    """The best first words by guesses, and then by a quick measure: as a `table`, or in a line."""
    if ranking.best:
        console.show(*(each.text for each in ranking.best))
    if table:
        _show_scores(ranking.first, ranking.by, second)
        return
    leaders = wording.some([words.in_capitals(each.word) for each in ranking], _SHOWN_TIES)
    console.show(
        f"The highest letter score is {ranking[0].score:,}, for {leaders}. That only counts greens "
        "and yellows, and does not look ahead."
    )


def _show_scores(ranked: "Sequence[Opener]", by: str, second: bool) -> None:
    """First words by a quick measure."""
    table = console.table("First", _HEADINGS[by], *["Second", "Score"] * second, left=[0, 2])
    for opener in ranked:
        cells = [opener.word, _figure(opener.score)]
        if second:
            tied = [reply.word for reply in opener.second]
            more = f" and {len(tied) - _SHOWN_TIES:,} more" if len(tied) > _SHOWN_TIES else ""
            cells += [" ".join(tied[:_SHOWN_TIES]) + more, _figure(opener.second[0].score)]
        table.add_row(*cells)
    console.show(table)
    console.notice(_MEANINGS[by])
    if ranked[0].quality is Quality.ESTIMATE:
        console.notice("The list is long, so these scores are an estimate from a sample.")


def show_sums(sums: "Sums") -> None:
    """Each word's letter score, as a table that adds up to it."""
    first = f"{sums.first.word} scores {sums.first.score:,}:"
    second = f"Then {sums.second.word} scores {sums.second.score:,} on the letters left unused:"
    for title, word in (first, sums.first), (f"\n{second}", sums.second):
        table = console.table("Letter", "In place", "Elsewhere", "Points")
        for part in word.letters:
            counts = f"{part.in_place:,} x 3", f"{part.elsewhere:,} x 1"
            table.add_row(part.letter, *counts, f"{part.points:,}")
        console.show(*title.split("\n"), table)


def show_pairs(ranking: "PairRanking", *, weighted: bool) -> None:
    """Pairs by any measure."""
    by_total = ranking.by == "optimal"
    totals = by_total and not weighted
    heading = "Average" if by_total else _HEADINGS[ranking.by]
    table = console.table("First", "Second", *["Total"] * totals, heading, left=[0, 1])
    for pair in ranking.pairs:
        score = f"{pair.score:.4f}" if by_total else _figure(pair.score)
        table.add_row(pair.first, pair.second, *[f"{pair.total or 0:,}"] * totals, score)
    console.show(table)


def _figure(score: float) -> str:
    return str(score) if isinstance(score, int) else f"{score:.3f}"


def show_totals(ranked: Sequence[OptimalOpener], *, weighted: bool) -> None:
    """First words by exact search, and the replies to each."""
    from wordsieve.cli.render.progress import total_text

    def total(cell: str) -> list[str]:
        return [] if weighted else [cell]  # A sum of weights means nothing to a player.

    headings = ["First", *total("Total"), "Average", "Worst", "Quality"]
    table = console.table(*headings, left=[0, len(headings) - 1])
    for o in ranked:
        figures = [*total(total_text(o.score)), f"{o.average:.4f}", str(o.worst)]
        table.add_row(o.word, *figures, o.quality)
    console.show(table)
    for opener in filter(lambda opener: opener.second, ranked):
        table = console.table(f"After {opener.word}", "Words", "Play", *total("Total"), left=[0, 2])
        for reply in opener.second:
            table.add_row(
                reply.pattern, f"{reply.size:,}", reply.word, *total(total_text(reply.score))
            )
        console.show("", table)
