import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from tests.samples import word_sets
from wordsieve.kernels.adversary import kept_groups
from wordsieve.kernels.patterns import encode
from wordsieve.rules.feedback import groups


@given(word_sets(max_size=80, lengths=range(3, 8)), st.integers(0, 99))
def test_kept_groups_match_a_plain_count(words, seed):
    answers, letters = words[::2], "".join(sorted(set("".join(words))))
    ranks = np.random.default_rng(seed).permutation(3 ** len(words[0])).astype(np.int32)
    found = kept_groups(encode(answers, letters), encode(words, letters), ranks)
    digits = str.maketrans("byg", "012")
    for guess, row in zip(words, found.T.tolist(), strict=True):
        split = groups(guess, answers)
        largest = max(map(len, split.values()))
        tied = [pattern for pattern, group in split.items() if len(group) == largest]
        kept = min(tied, key=lambda pattern: ranks[int(pattern.translate(digits), 3)])
        assert row == [largest, len(tied), len(split), answers.index(split[kept][0])]
