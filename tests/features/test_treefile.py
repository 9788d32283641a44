import json
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.samples import word_sets
from wordsieve.engine.tree import Tree
from wordsieve.errors import ReadError, WordsieveError
from wordsieve.rules.feedback import groups
from wordsieve.trees.files import parse_tree, tree_csv, tree_json, tree_text, write_tree
from wordsieve.trees.picture import FILLS

GAMES = [["batch", "spilt"], ["batch", "catch", "patch"], ["batch", "catch"], ["batch"]]

# Files like these are in users' hands: every later release must read them. Never edit them.
TEXT = """\
batch BBYBB1 spilt GGGGG2
      BGGGG1 catch BGGGG2 patch GGGGG3
                   GGGGG2
      GGGGG1
"""
JSON_1 = """\
{"format": "wordsieve-tree", "version": 1, "tree":
 {"guess": "batch", "branches": {
  "bbybb": {"guess": "spilt", "branches": {"ggggg": null}},
  "bgggg": {"guess": "catch", "branches": {
   "bgggg": {"guess": "patch", "branches": {"ggggg": null}},
   "ggggg": null}},
  "ggggg": null}}}
"""


def games(text):
    return [[step.word for step in branch] for branch in parse_tree(text)]


def in_turn(words):
    """The games of a player who always tries the first word that fits."""
    yield words[:1]
    for group in groups(words[0], words[1:]).values():
        yield from ([words[0], *game] for game in in_turn(group))


@pytest.mark.parametrize(("text", "lines"), [(TEXT, [1, 2, 3, 4]), (JSON_1, [3, 5, 4, 2])])
def test_the_first_formats_still_open(text, lines):
    assert games(text) == GAMES
    assert [branch[-1].line for branch in parse_tree(text)] == lines


def test_the_name_picks_the_format(tmp_path):
    for name in ("best.tree", "best.JSON"):
        write_tree(Tree.from_games(GAMES), tmp_path / name)
    assert (tmp_path / "best.tree").read_bytes() == TEXT.encode()
    assert json.loads((tmp_path / "best.JSON").read_bytes()) == json.loads(JSON_1)


def test_a_place_that_cannot_be_written_is_named(tmp_path):
    with pytest.raises(WordsieveError, match=r"Could not write .*missing"):
        write_tree(Tree.from_games(GAMES), tmp_path / "missing" / "best.tree")


@given(word_sets())
def test_both_formats_give_back_what_was_written(words):
    tree = Tree.from_games(in_turn(words))
    rows = sorted([(c.word, c.pattern) for c in game] for game in tree.games())
    for text in (tree_text(tree), tree_json(tree)):
        assert sorted([(s.word, s.pattern) for s in branch] for branch in parse_tree(text)) == rows


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_selbys_trees_are_written_back_to_the_byte(reference_data, mode):
    text = (reference_data / "published" / f"original.{mode}.tree").read_text("ascii")
    assert tree_text(Tree.from_games(games(text))) == text


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("\n", "  \r\n\r\n"),
        TEXT.lower(),
        "# a comment\n" + TEXT.replace("      ", "\t"),
        "\n".join(line.strip() for line in TEXT.splitlines()),
        TEXT.replace("      BGGGG1", "batch BGGGG1"),
        json.dumps(json.loads(JSON_1, parse_int=float)),
        f"```json\n// pasted from a chat\n{JSON_1}```",
        JSON_1.replace('"version": 1', '"version": "1"').replace('"spilt"', '" spilt "'),
    ],
)
def test_layout_does_not_matter(text):
    assert games(text) == GAMES


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# nothing\n", "There is no tree"),
        (TEXT + "crane\n", "in line 5, 'crane' should be followed by its colours"),
        (TEXT.replace("BGGGG2", "BGXGG2"), "in line 2, 'catch'"),
        (JSON_1.replace('"spilt"', "spilt"), "line 3 is not valid JSON"),
        (JSON_1.replace('"spilt"', "7"), "'bbybb' under line 2 should lead to an object"),
        (JSON_1.replace('"version": 1', '"version": 2'), "its version is 2"),
        ('["crane"]', "not a form that I read"),
        pytest.param("[" * 200_000, "nested too deeply", id="deep"),
        pytest.param("[" + "1" * 5000 + "]", "number too long", id="long"),
    ],
)
def test_a_malformed_file_says_where(text, cause):
    with pytest.raises(ReadError, match=cause):
        parse_tree(text)


@pytest.mark.slow
@given(st.sampled_from([TEXT, JSON_1]), st.integers(0, 300), st.integers(0, 9), st.text(max_size=4))
def test_damage_gives_branches_or_our_error(text, start, cut, patch):
    try:
        assert all(parse_tree(text[:start] + patch + text[start + cut :]))
    except ReadError as error:
        assert "the tree" in str(error)


CSV = "batch\nbatch,catch\nbatch,catch,patch\nbatch,spilt\n"


def test_the_leaderboards_form_is_written_by_answer(tmp_path):
    write_tree(Tree.from_games(GAMES), tmp_path / "best.csv")
    assert (tmp_path / "best.csv").read_text() == CSV


@pytest.mark.parametrize(
    "text",
    [
        CSV,
        CSV.replace(",", "; ").replace("\n", ";;\r\n"),
        CSV.replace(",", " "),
        "My tree\n\nguess1,guess2,guess3\n" + CSV.replace("catch", '"catch"'),
    ],
)
def test_lines_of_guesses_as_people_save_them(text):
    assert sorted(games(text)) == sorted(GAMES)


@pytest.mark.parametrize(
    "text",
    [
        "batch\ncatch\nmatch\n",
        "Dear reader, this is no tree.",
        "function solve(words) { return words[0]; }",
        '<svg xmlns="http://www.w3.org/2000/svg">\n</svg>',
        '{"name": "solver", "version": 1}',
    ],
)
def test_other_files_are_not_taken_for_trees(text):
    with pytest.raises(ReadError, match="not a form that I read"):
        parse_tree(text)


NODES = (
    '{"guess":"batch","map":{"22222":"batch","00100":"spilt",'
    '"02222":{"guess":"catch","map":{"22222":"catch","02222":"patch"}}}}'
)


@pytest.mark.parametrize(
    "text",
    [
        NODES,
        f"export default {NODES};",
        f"// generated\nmodule.exports = {NODES}",
        "const tree = "
        + NODES.replace('"guess"', "guess").replace('"', "'")
        + ";\nexport { tree };",
        "export const tree = " + NODES.replace("}", ",\n}"),
    ],
)
def test_a_tree_kept_as_a_javascript_module(text):
    assert sorted(games(text)) == sorted(GAMES)
    assert {branch[0].pattern for branch in parse_tree(text)} == {"ggggg", "bbybb", "bgggg"}


def test_the_picture_draws_each_row_once_and_text_stays_text(tmp_path):
    write_tree(
        Tree.from_games([["<&>"], ["<&>", "1+1"], ["<&>", "1+1", "2+2"]]), tmp_path / "t.svg"
    )
    picture = ElementTree.parse(tmp_path / "t.svg").getroot()
    letters = "".join(text.text for text in picture.iterfind("{*}g/{*}text"))
    assert letters == "<&>1+12+21+1<&>"
    fills = [tile.get("fill") for tile in picture.iterfind("{*}g/{*}rect")]
    assert fills == [FILLS[colour] for colour in "bbbbgbggggggggg"]


def test_symbols_are_no_formula_and_come_back():
    text = tree_csv(Tree.from_games([["-1+3"], ["-1+3", "2*11"]]))
    assert text.startswith("'-1+3")
    assert games(text) == [["-1+3"], ["-1+3", "2*11"]]


def test_a_tree_may_play_the_words_of_its_own_format():
    played = [["guess"], ["guess", "guest"], ["guess", "guest", "quest"]]
    assert sorted(games(tree_json(Tree.from_games(played)))) == played
