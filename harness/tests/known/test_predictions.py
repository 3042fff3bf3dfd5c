"""What a deviation predicts beyond a plain answer to a plain request."""

import json

import pytest

from tokparity.core.protocol import Outcome, Request
from tokparity.deviations.deviation import Deviation, predict
from tokparity.findings.comparer import Comparer
from tokparity.format.byte_level import ALPHABET
from tokparity.targets.registry import resolve
from tokparity.targets.worker import Worker

FILE = json.dumps(
    {
        "post_processor": {"type": "BertProcessing", "cls": ["<", 1], "sep": [">", 2]},
        "model": {"type": "BPE", "vocab": {"a": 0}, "merges": []},
    }
)
TARGET = "py:tokparity.bench.planted:only_second_taken_for_longest_first"
DEVIATION = Deviation.parse("truncation.strategy=LongestFirst if strategy=OnlySecond", "encode")


@pytest.fixture(scope="module")
def comparer():
    with (
        Worker(resolve("tokenizers", print)) as reference,
        Worker(resolve(TARGET, print)) as target,
    ):
        yield Comparer(target, reference)


def only_second(**rest):
    return {"strategy": "only_second", "max_length": 3} | rest


def is_predicted(comparer, plain):
    (now,) = comparer.expecting([DEVIATION]).beyond_prediction(FILE, [plain])
    return now.verdict != "differed"


def test_an_edit_holds_for_a_setting_that_a_step_makes(comparer):
    steps = (Request("set_truncation", truncation=only_second()),)
    _, plain = comparer.compare(FILE, [Request("encode", text="aaa", steps=steps)])
    assert plain.verdict == "differed" and is_predicted(comparer, plain)


def test_only_the_very_panic_of_the_edited_reference_is_predicted(comparer):
    request = Request("encode", text="aaa", truncation=only_second(stride=1))
    _, plain = comparer.compare(FILE, [request])
    assert (plain.verdict, plain.actual.kind) == ("differed", "panic")
    assert is_predicted(comparer, plain)
    assert not is_predicted(comparer, plain._replace(actual=Outcome("panic", message="another")))


def test_a_converted_file_may_split_at_digits_after_byte_level(comparer):
    """As Falcon's does. Were it refused, no other switch could predict anything on it."""
    steps = [
        {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": False},
        {"type": "Split", "pattern": {"Regex": "[0-9]"}, "behavior": "Isolated", "invert": False},
    ]
    vocab = {token: id_ for id_, token in enumerate([*ALPHABET, "12"])}
    file = {
        "pre_tokenizer": {"type": "Sequence", "pretokenizers": steps},
        "model": {"type": "BPE", "vocab": vocab, "merges": [["1", "2"]]},
    }
    converted = [Deviation.parse("pre-tokenizers-converted", "")]
    request = Request("encode", text="12")
    (answer,) = predict(comparer.reference, converted, json.dumps(file), [request])
    assert answer.value["ids"] == [vocab["1"], vocab["2"]]
