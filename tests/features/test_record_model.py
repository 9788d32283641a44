"""Whatever a player does, the record holds exactly the games that they really played."""

import itertools
import json
import os
import tempfile

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from wordsieve.routes import answer
from wordsieve.rules.feedback import feedback
from wordsieve.store.games import finished_games

ANSWERS = ["adapt", "adept", "cleft", "leant", "trait"]
DAYS = ["2026-03-01", "2026-03-02", "2026-12-31"]
MISSES = st.lists(st.sampled_from(["sours", "abuts", "clapt"]), max_size=3)
RULES = {"list": "tiny", "max_guesses": 3}


def ask(method, path, body=b""):
    reply = answer(method, path, {}, body if isinstance(body, bytes) else json.dumps(body).encode())
    assert reply.status < 300, reply.body
    return reply.body


class Record(RuleBasedStateMachine):
    """The model maps each puzzle, a day and an answer, to its guesses and their last mend."""

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.ticks = itertools.count(1)
        self.games, self.files = {}, []
        self.use_a_new_device()

    def teardown(self):
        self.folder.cleanup()

    def use_a_new_device(self):
        os.environ["WORDSIEVE_HOME"] = tempfile.mkdtemp(dir=self.folder.name)

    def send(self, puzzle, misses, route, **more):
        day, word = puzzle
        guesses = (*misses, word)[:3]
        clues = [f"{guess}:{feedback(guess, word)}" for guess in guesses]
        ask("POST", route, RULES | {"clues": clues, "date": day, "answer": word} | more)
        return guesses

    def note(self, puzzle, guesses):
        old = self.games.get(puzzle)
        if old is None or old[0] != guesses:
            self.games[puzzle] = guesses, next(self.ticks) if old else 0

    def record_of(self, puzzle):
        return next(g for g in finished_games() if (str(g.day), *g.answers) == puzzle)

    def some_puzzle(self, data):
        return data.draw(st.sampled_from(sorted(self.games)))

    @rule(
        day=st.sampled_from(DAYS),
        word=st.sampled_from(ANSWERS),
        misses=MISSES,
        graded=st.booleans(),
    )
    def play(self, day, word, misses, graded):
        route, more = ("review", {"save": True}) if graded else ("stats/games", {})
        self.note((day, word), self.send((day, word), misses, route, **more))

    @precondition(lambda self: self.games)
    @rule(data=st.data(), misses=MISSES)
    def mend(self, data, misses):
        puzzle = self.some_puzzle(data)
        self.note(puzzle, self.send(puzzle, misses, "stats/games", mends=self.record_of(puzzle).id))

    @precondition(lambda self: self.games)
    @rule(data=st.data(), misses=MISSES)
    def review_and_try_other_guesses(self, data, misses):
        puzzle = self.some_puzzle(data)
        ask("POST", f"games/{self.record_of(puzzle).id}/review", {})
        self.send(puzzle, misses, "review", what_if="1:leant")

    @precondition(lambda self: self.games)
    @rule(data=st.data())
    def remove(self, data):
        puzzle = self.some_puzzle(data)
        ask("DELETE", f"stats/games/{self.record_of(puzzle).id}")
        del self.games[puzzle]

    @rule(form=st.sampled_from(["stats/games.csv", "stats/games.json", "backup"]))
    def export_or_back_up(self, form):
        route = "backup" if form == "backup" else "stats/imports"
        self.files.append((route, ask("GET", form).encode(), dict(self.games)))

    @precondition(lambda self: self.files)
    @rule(data=st.data(), elsewhere=st.booleans())
    def import_or_restore(self, data, elsewhere):
        route, content, games = data.draw(st.sampled_from(self.files))
        if elsewhere:
            self.use_a_new_device()
            self.games = {}
        ask("POST", route, content)
        for puzzle, (guesses, when) in games.items():
            if puzzle not in self.games or when > self.games[puzzle][1]:
                self.games[puzzle] = guesses, when

    @invariant()
    def the_record_is_the_model(self):
        held = sorted((str(g.day), *g.answers, g.guesses, g.won) for g in finished_games())
        played = (
            (day, word, rows, rows[-1] == word) for (day, word), (rows, _) in self.games.items()
        )
        assert held == sorted(played)


TestRecord = pytest.mark.slow(Record.TestCase)
TestRecord.settings = settings(max_examples=40, stateful_step_count=25)
