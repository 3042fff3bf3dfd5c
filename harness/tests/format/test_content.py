"""What is read from a file's JSON is what the reference makes of it."""

import json

import pytest
from tokenizers import Tokenizer

from tokparity.format.building import added_token, word_level
from tokparity.format.content import dump, sites, token_ids
from tokparity.format.features import MISNUMBERED, features_of

REPEATING = {"type": "Unigram", "unk_id": 0, "vocab": [["a", -1.0], ["a", -2.0], ["b", -1.0]]}
HOLED = word_level("a") | {"vocab": {"a": 0, "b": 7}}


@pytest.mark.parametrize("model", [REPEATING, HOLED, word_level("a", "b")])
def test_added_tokens_are_numbered_as_the_reference_numbers_them(model):
    document = {"model": model, "added_tokens": [*map(added_token, ("x", "b", "", "y", "x"))]}
    reference = Tokenizer.from_str(dump(document))
    assert token_ids(document) == reference.get_vocab()
    assert MISNUMBERED in features_of(dump(document))
    for token in document["added_tokens"]:
        token["id"] = reference.token_to_id(token["content"]) or 0
    assert MISNUMBERED not in features_of(dump(document))


@pytest.mark.parametrize(
    ("part", "fields"),
    [
        ("model", {"vocab": [["a", -1.0]]}),
        ("model", {"vocab": {"a": 0}, "merges": []}),
        ("model", {"vocab": {"a": 0}, "unk_token": "a"}),
        ("normalizer", {"prepend": "a"}),
        ("post_processor", {"cls": ["a", 0], "sep": ["a", 0], "trim_offsets": True}),
    ],
)
def test_a_component_without_a_type_is_taken_for_what_the_reference_takes_it(part, fields):
    document = {"model": word_level("a"), part: fields}
    saved = json.loads(Tokenizer.from_str(dump(document)).to_str())
    assert sites(document, part)[0].type == saved[part]["type"]
