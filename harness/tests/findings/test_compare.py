import json
from types import SimpleNamespace

import pytest

from tokparity.core.compare import compare
from tokparity.core.protocol import Handshake, Outcome, Request
from tokparity.findings.symptom import gist
from tokparity.targets.randomness import Randomness

ENCODE = Request("encode", text="a")
REFUSAL, PANIC = Outcome("refusal", message="no"), Outcome("panic", message="oops")


def value(**fields):
    return Outcome(value=fields)


@pytest.mark.parametrize(
    ("expected", "actual", "verdict", "field"),
    [
        (value(ids=[1], tokens=["a"]), value(ids=[1]), "agreed", ""),
        (value(ids=[1], tokens=["a"]), value(tokens=["b"], ids=[2]), "differed", "ids"),
        (value(ids=[1], offsets=[[0, 1]]), value(ids=[1], offsets=[[0, 2]]), "differed", "offsets"),
        (value(ids=[1]), value(), "unsupported", ""),
        (value(), value(), "unsupported", ""),
        (value(ids=[1]), Outcome("unsupported"), "unsupported", ""),
        (REFUSAL, Outcome("refusal", message="other words"), "both_refused", ""),
        (REFUSAL, value(ids=[1]), "differed", "outcome"),
        (REFUSAL, Outcome("crash"), "differed", "outcome"),
        (value(ids=[1]), Outcome("timeout"), "differed", "outcome"),
        (PANIC, value(ids=[1]), "no_verdict", ""),
        (PANIC, PANIC, "no_verdict", ""),
    ],
)
def test_verdicts(expected, actual, verdict, field):
    assert compare(ENCODE, expected, actual)[3:] == (verdict, field)


def test_overflow_is_compared_on_the_fields_that_both_give():
    expected = value(ids=[1], overflowing=[{"ids": [2], "tokens": ["b"]}])

    def verdict(windows):
        return compare(ENCODE, expected, value(ids=[1], overflowing=windows)).verdict

    assert verdict([{"ids": [2]}]) == "agreed"
    assert verdict([{"ids": [3]}]) == verdict([]) == verdict([{}]) == "differed"


def test_a_vocabulary_is_compared_whole():
    outcomes = value(vocab={"a": 0, "b": 1}), value(vocab={"a": 0})
    assert compare(Request("vocab"), *outcomes).verdict == "differed"


def test_a_message_loses_what_varies_with_the_input():
    message = "Token `ab` out of vocabulary at line 1 column 9\nmore"
    assert gist(message) == "Token … out of vocabulary"


def randomness(model, release="0.23.3", **parts):
    """For a reference whose normalizer lowercases."""
    reference = SimpleNamespace(
        handshake=Handshake(1, "tokenizers", release, frozenset()),
        ask=lambda requests: [value(normalized=request.text.lower()) for request in requests],
    )
    return Randomness(json.dumps({"model": model, **parts}), reference)


@pytest.mark.parametrize(("dropout", "is_random"), [(None, False), (0.5, True), (1.0, False)])
def test_dropout_is_random_only_between_its_ends(dropout, is_random):
    found = randomness({"type": "BPE", "dropout": dropout, "vocab": {}, "merges": []})
    assert bool(found.reason(ENCODE, value(ids=[]))) == is_random
    assert not found.reason(Request("decode", ids=(0,)), value(text=""))


def test_a_shared_id_excuses_only_requests_that_meet_it():
    found = randomness({"type": "WordLevel", "vocab": {"a": 0, "b": 0, "c": 1}})
    assert found.reason(Request("decode", ids=(1, 0)), value(text="c a"))
    assert not found.reason(Request("decode", ids=(1,)), value(text="c"))
    assert not found.reason(ENCODE, value(ids=[0]))


def test_in_1_0_any_model_names_a_shared_id_at_random():
    found = randomness({"type": "WordLevel", "vocab": {"a": 1, "b": 1.0, "c": 2}}, "1.0.1")
    assert found.reason(ENCODE, value(ids=[1]))
    assert not found.reason(ENCODE, value(ids=[2]))


@pytest.mark.parametrize("release", ["0.23.3", "1.0.1"])
def test_only_1_0_loses_one_of_the_tokens_that_share_an_id(release):
    model = {"type": "BPE", "vocab": {"ab": 0, "ba": 0, "c": 1}, "ignore_merges": True}
    found = randomness(model, release)
    for request in ENCODE, Request("vocab"):
        assert bool(found.reason(request, value(ids=[1]))) == (release == "1.0.1")


@pytest.mark.parametrize("byte_level", [True, False])
def test_two_spellings_of_the_same_bytes_excuse_only_answers_that_hold_one(byte_level):
    model = {"type": "BPE", "vocab": {"▁": 0, "âĸģ": 1, "中": 2}, "byte_level": byte_level}
    found = randomness(model, "1.0.1")
    assert bool(found.reason(ENCODE, value(ids=[2, 1]))) == byte_level
    assert bool(found.reason(Request("token_to_id", text="âĸģ"), value(id=0))) == byte_level
    assert not found.reason(ENCODE, value(ids=[2]))
    assert not found.reason(Request("decode", ids=(0, 1)), value(text="▁▁"))
    with_suffix = randomness(model | {"end_of_word_suffix": "<"}, "1.0.1")
    assert bool(with_suffix.reason(ENCODE, value(ids=[2]))) == byte_level


@pytest.mark.parametrize(("other", "is_random"), [("a", True), ("b", False), ("A", False)])
def test_added_tokens_are_random_where_two_have_one_normal_form(other, is_random):
    tokens = [{"content": content, "normalized": True} for content in ("A", other)]
    assert bool(randomness({}, added_tokens=tokens, normalizer={"type": "Lowercase"})) == is_random


@pytest.mark.parametrize(
    ("request_", "ids", "is_random"),
    [
        (Request("encode", text="a CoViD test"), [0], True),  # the winner may be `single_word`
        (Request("encode", text="a", pair="covid"), [0], True),
        (Request("encode_batch", inputs=(("a",), ("COVID",))), [[0], [0]], True),
        (Request("encode", text="?"), [2], True),
        (Request("encode", text="a cov id test"), [0], False),
        (Request("normalize", text="COVID"), [], False),
    ],
)
def test_a_shared_normal_form_excuses_only_requests_that_meet_it(request_, ids, is_random):
    parts = {
        "added_tokens": [{"content": word, "normalized": True} for word in ("COVID", "covid")],
        "normalizer": {"type": "Lowercase"},
    }
    model = {"type": "WordLevel", "vocab": {"?": 0}}
    assert bool(randomness(model, **parts).reason(request_, value(ids=ids))) == is_random
    assert not randomness(model, "1.0.1", **parts)
