"""Inputs on which a fuzzer in `fuzz/` once got an error that is not documented."""

import json

import pytest

from puretok import FormatError, Tokenizer


@pytest.mark.parametrize("merges", [1, True, 1.5, "a b", {"a": "b"}])
def test_merges_that_are_no_list_beside_a_prefix_in_format_2(merges):
    model = {"type": "BPE", "continuing_subword_prefix": "#", "vocab": {"a": 0}, "merges": merges}
    with pytest.raises(FormatError, match=r"\$\.model\.merges"):
        Tokenizer.from_str(json.dumps({"version": "2.0", "model": model}))
