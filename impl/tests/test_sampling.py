"""Models that answer at random: how often each answer comes, and that its fields agree."""

import math
import random
from collections import Counter

import pytest

from puretok import Tokenizer, models

DRAWS = 1_000
PIECES = [("?", 0.0), ("a", -1.0), ("b", -1.0), ("c", -1.0), ("ab", -1.5), ("abc", -4.0)]
VOCAB = {"a": 0, "b": 1, "c": 2, "ab": 3, "abc": 4}

# A model, and the weight of each way in which it may spell "abc".
MODELS = {
    "dropout": (
        models.BPE(VOCAB, [("a", "b"), ("ab", "c")], dropout=0.3),
        {"a b c": 0.3, "ab c": 0.7 * 0.3, "abc": 0.7 * 0.7},
    ),
    "all paths": (
        models.Unigram(PIECES, 0, alpha=0.5),
        {"a b c": math.exp(-1.5), "ab c": math.exp(-1.25), "abc": math.exp(-2)},
    ),
    "the best paths": (
        models.Unigram(PIECES, 0, alpha=2, nbest_size=2),
        {"a b c": math.exp(-6), "ab c": math.exp(-5)},
    ),
}


@pytest.fixture(autouse=True)
def seeded():
    state = random.getstate()
    random.seed(0)
    yield
    random.setstate(state)


@pytest.mark.parametrize(("model", "weights"), MODELS.values(), ids=MODELS)
def test_each_spelling_comes_as_often_as_its_weight(model, weights):
    tokenizer, counts = Tokenizer(model), Counter()
    for _ in range(DRAWS):
        encoding = tokenizer.encode("abc")
        tokens = list(map(tokenizer.id_to_token, encoding.ids))
        assert tokens == encoding.tokens == ["abc"[start:end] for start, end in encoding.offsets]
        counts[" ".join(tokens)] += 1
    expected = {key: DRAWS * weight / sum(weights.values()) for key, weight in weights.items()}
    assert counts == pytest.approx(expected, abs=DRAWS / 20)
