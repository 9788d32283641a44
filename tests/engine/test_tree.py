from tests.samples import clues
from wordsieve.engine.tree import Tree

GAMES = [["batch", "catch", "patch"], ["batch"], ["batch", "spilt"], ["batch", "catch"]]


def test_games_that_start_alike_share_their_nodes():
    patch, spilt = Tree("patch", {"ggggg": None}), Tree("spilt", {"ggggg": None})
    catch = Tree("catch", {"bgggg": patch, "ggggg": None})
    assert Tree.from_games(GAMES) == Tree("batch", {"bgggg": catch, "ggggg": None, "bbybb": spilt})


def test_games_come_back_in_order_of_their_patterns():
    assert list(Tree.from_games(GAMES).games()) == [
        clues("batch:bbybb spilt:ggggg"),
        clues("batch:bgggg catch:bgggg patch:ggggg"),
        clues("batch:bgggg catch:ggggg"),
        clues("batch:ggggg"),
    ]
