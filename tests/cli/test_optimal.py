import pytest

from wordsieve.cli.render.progress import Meter
from wordsieve.cli.search import parse_size
from wordsieve.engine.results import Progress
from wordsieve.errors import WordsieveError

SLOTH = ("crane:bbbbb", "--list", "original", "--guess", "sloth")


def test_a_proven_total(cli):
    found = cli("optimal", *SLOTH, "--json").json
    assert (found["guess"], found["total"], found["lower_bound"]) == ("sloth", 735, 735)
    assert (found["quality"], found["average"]) == ("proven", pytest.approx(735 / 263))
    assert {"worst", "nodes"} <= set(found)
    assert "Total    735\n" in cli("optimal", *SLOTH).out


def test_a_weighted_list_shows_its_average_alone(cli):
    out = cli("optimal", "crane:bbggb", "giant:gbggb").out
    assert ("Average  1." in out, "Total" in out) == (True, False)


@pytest.mark.parametrize("name", ["tiny.tree", "tiny.json"])
def test_the_tree_verifies(cli, tmp_path, name):
    total = cli("optimal", "--list", "tiny", "--tree", tmp_path / name, "--json").json["total"]
    verdict = cli("verify", tmp_path / name, "--list", "tiny", "--json").json
    assert (verdict["valid"], verdict["total"]) == (True, total)


def test_no_strategy_is_exit_1(cli):
    args = ("optimal", "slate:bbyyb", "watch:bgggg", "--list", "original", "--hard")
    result = cli(*args, "--json")
    assert (result.code, result.json["total"], result.json["quality"]) == (1, None, "proven")
    assert "No strategy is sure to win in 4 guesses" in cli(*args).out


def test_a_conflict_is_exit_1(cli):
    result = cli("optimal", "crane:bybbb", "sport:bbyyb", "rigor:ygggg", "--json")
    assert (result.code, result.json["total"]) == (1, None)


def test_a_time_limit_gives_an_estimate_and_a_true_bound(cli, monkeypatch):
    monkeypatch.setattr("wordsieve.engine.proof.dispatcher.GRACE", 600)  # Wait for a first tree.
    result = cli("optimal", "--list", "original", "--time-limit", 0, "--json")
    assert (result.code, result.json["quality"]) == (0, "estimate")
    assert 2 * 2315 < result.json["lower_bound"] <= 7920 <= result.json["total"]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("--tree no/such/folder/a.tree", "cannot be written"),
        ("--tree .", "cannot be written"),
        ("--memory lots", "like 500MB"),
        ("--memory 1MB", "needs"),
        ("--time-limit -1", "seconds"),
        ("--time-limit nan", "seconds"),
        ("--guess zzzzz", "zzzzz"),
    ],
)
def test_refusals_come_before_the_search(cli, args, message):
    result = cli("optimal", "--list", "original", *args.split())
    assert result.code == 2
    assert message in result.err


@pytest.mark.parametrize(
    ("text", "size"), [("2GB", 2**31), ("1.5g", 3 * 2**29), ("512 MiB", 2**29), ("64", 2**26)]
)
def test_sizes(text, size):
    assert parse_size(text) == size


def test_progress_tells_the_best_the_bound_and_the_time_left():
    meter = Meter(clock=iter([5, 35]).__next__)
    meter.update(Progress("Openers", 100, 1000))
    meter.update(Progress("Openers", 400, 1000, "salet", 7920, 7001))
    assert str(meter) == "Openers 400/1,000, best salet 7,920, lower bound 7,001, 0:01:00 left"


@pytest.mark.parametrize(
    ("done_by", "left"),
    [(lambda t: 80 * t, "0:01:20"), (lambda t: t**3 // 125, "0:01:20"), (lambda t: 1, "")],
    ids=["steady", "hardest first", "stuck"],
)
def test_the_time_left_follows_the_trend(done_by, left):
    meter = Meter(clock=iter(range(21)).__next__)
    for second in range(21):
        meter.update(Progress("Proving", done_by(second), 8000))
    assert str(meter).partition(", ")[2].removesuffix(" left") == left


@pytest.mark.parametrize("command", ["optimal", "openers --by optimal"])
def test_a_search_that_cannot_finish_first_says_what_to_do(cli, monkeypatch, command):
    def stopped(*_, **__):
        raise WordsieveError("The search began.")

    monkeypatch.setattr("wordsieve.engine.proof.optimal.optimal", stopped)
    monkeypatch.setattr("wordsieve.engine.proof.optimal.rank_openers", stopped)
    before, _ = cli(*command.split()).err.split("The search began.")
    assert all(way in before for way in ("a clue", "--list nyt-3158", "--time-limit"))
    for way in ("--list nyt-3158", "--time-limit 5"):
        assert "will not finish" not in cli(*command.split(), *way.split()).err


def test_openers_too_show_no_sum_of_weights(cli, tmp_path):
    answers = tmp_path / "weighted.csv"
    answers.write_text("word,weight\ncrane,5\nslate,2\nplate,1\n", "utf-8")
    out = cli("openers", "--by", "optimal", "--second", "--answers", answers).out
    assert ("Average" in out, "Play" in out, "Total" in out) == (True, True, False)


def test_a_guarantee_and_its_tree(cli, tmp_path):
    trap = ("slate:bbyyb", "watch:bgggg", "--list", "original")
    found = cli("optimal", *trap, "--guarantee", "--tree", tmp_path / "t.csv", "--json").json
    assert (found["worst"], found["quality"]) == (3, "proven")
    assert cli("verify", tmp_path / "t.csv", *trap, "--json").json["worst"] == 3
    hard = cli("optimal", *trap, "--guarantee", "--hard")
    assert ("5 guesses" in hard.out, "no strategy is sure" in hard.err) == (True, True)


def test_pairs_are_ranked_and_one_is_proven(cli):
    best = cli("openers", "--pairs", "--list", "tiny", "--json").json["pairs"][0]
    pair = "{first},{second}".format(**best)
    assert (
        cli("optimal", "--list", "tiny", "--guess", pair, "--json").json["total"] == best["total"]
    )
    assert best["second"] in cli("openers", "--pairs", "--list", "tiny").out


@pytest.mark.parametrize(("second", "total"), [(1000, 3), (999, 2998)])
def test_only_unequal_weights_count_in_the_total(cli, tmp_path, second, total):
    (tmp_path / "two.csv").write_text(f"word,weight\ncrane,1000\nslate,{second}\n")
    assert cli("optimal", "--answers", tmp_path / "two.csv", "--json").json["total"] == total
