"""What makes the reference panic, abort, hang or crawl gets an answer here, or a clear error."""

import json

import pytest

from puretok import (
    AddedToken,
    EncodeError,
    FormatError,
    LimitError,
    Regex,
    Tokenizer,
    decoders,
    models,
    normalizers,
    pre_tokenizers,
)
from puretok.text.regex import guarded

VOCAB = {"?": 0, "a": 1, "b": 2, " ": 3}
A, B = ({"Sequence": {"id": name, "type_id": 0}} for name in "AB")
UNDEFINED = {"SpecialToken": {"id": "x", "type_id": 0}}


def load(**members):
    return Tokenizer.from_str(json.dumps({"model": bpe(VOCAB, [])} | members))


def bpe(vocab, merges, prefix=None):
    return {"type": "BPE", "vocab": vocab, "merges": merges, "continuing_subword_prefix": prefix}


def precompiled(table):
    return {"type": "Precompiled", "precompiled_charsmap": table}


def template(*single):
    return {"type": "TemplateProcessing", "single": single, "pair": [A, B], "special_tokens": {}}


def padding(length=1, multiple=None):
    return [{"Fixed": length}, "Right", multiple, 0, 0, "?"]


def nested(levels):
    inner = nested(levels - 1) if levels > 1 else {"type": "Lowercase"}
    return {"type": "Sequence", "normalizers": [inner]}


ERRORS = [
    ({"normalizer": nested(64)}, LimitError, "nested past the limit"),
    ({"padding": padding(10**10)}, LimitError, "10,000,000,000 padded tokens"),
    ({"padding": padding(multiple=2**40)}, LimitError, "padded tokens"),
    ({"truncation": ["Right", 2, "LongestFirst", 2]}, EncodeError, "lower the stride"),
    ({"model": bpe(VOCAB, ["a b"])}, FormatError, 'needs "ab" in the vocabulary'),
    ({"model": bpe(VOCAB, ["a b"], "##")}, FormatError, "lacks the continuing_subword_prefix"),
    ({"model": bpe({"é": 0}, ["é é"], "#")}, FormatError, "lacks the continuing_subword_prefix"),
    ({"normalizer": precompiled(None)}, FormatError, "expected a string, found null"),
    ({"normalizer": precompiled("")}, FormatError, r"\$.normalizer.precompiled_charsmap: "),
    ({"normalizer": precompiled("!")}, FormatError, "expected base64"),
    ({"normalizer": precompiled("AAAAAB")}, FormatError, "stray bits"),
    ({"normalizer": precompiled("AAAAAA==")}, EncodeError, "character map is damaged"),
    ({"pre_tokenizer": {"type": "FixedLength", "length": 0}}, EncodeError, "give it a length"),
    ({"post_processor": template(A, UNDEFINED)}, EncodeError, 'names "x", which is not among'),
    ({"post_processor": template(B)}, EncodeError, r"single sequence uses \$B"),
    (
        {"post_processor": {"type": "Sequence", "processors": [template(A, A, A)] * 2}},
        EncodeError,
        "one part or two, but is given 3",
    ),
]
ANSWERS = [
    ({"normalizer": nested(60)}, "AB", [1, 2]),
    ({"model": bpe({"\0": 0}, [])}, "\0", [0]),
    ({"model": bpe({"a": 2**31, "b": 2**32 - 2}, [])}, "ab", [2**31, 2**32 - 2]),
]


@pytest.mark.parametrize(("members", "error", "message"), ERRORS)
def test_a_clear_error(members, error, message):
    with pytest.raises(error, match=message):
        load(**members).encode("aba")


@pytest.mark.parametrize(("members", "text", "ids"), ANSWERS)
def test_an_answer_also_after_saving(members, text, ids):
    tokenizer = load(**members)
    assert tokenizer.encode(text).ids == ids
    assert Tokenizer.from_str(tokenizer.to_str()).encode(text).ids == ids


def test_a_lone_surrogate_is_located():
    with pytest.raises(TypeError, match="lone surrogate at index 1"):
        load().encode("a\ud800")


def test_an_unknown_id_is_skipped_and_an_impossible_one_is_quoted():
    assert load().decode([1, 99, 2]) == "a b"
    for id_ in (-1, 2**32):
        with pytest.raises(OverflowError, match=f"got {id_}"):
            load().decode([1, id_])


@pytest.mark.parametrize("name", ["bert-wordpiece", "byte-level-bpe", "llama-bpe", "t5-unigram"])
def test_one_long_word(name, fixtures):
    word = "thehouse" * 6_000
    encoding = Tokenizer.from_file(fixtures / f"{name}.json").encode(word, add_special_tokens=False)
    assert (encoding.offsets[0][0], encoding.offsets[-1][1]) == (0, len(word))


def test_word_piece_without_a_limit_on_words():
    model = models.WordPiece({"a": 0, "##a": 1}, max_input_chars_per_word=10**9)
    assert Tokenizer(model).encode("a" * 50_000).ids == [0] + [1] * 49_999


def test_a_truncated_pair_with_millions_of_overflow_windows():
    encoding = load(truncation=["Right", 2, "LongestFirst", 0]).encode("a" * 5_000, "b" * 5_000)
    assert (encoding.ids, encoding.offsets) == ([1, 2], [(0, 1), (0, 1)])
    with pytest.raises(LimitError, match="24,999,999 overflow windows"):
        _ = encoding.overflowing


def test_an_added_token_that_normalizes_to_nothing_beside_another():
    tokenizer = load(normalizer={"type": "Replace", "pattern": {"String": "x"}, "content": ""})
    tokenizer.add_tokens(["x", "ab"])
    assert tokenizer.encode("baxbé").tokens == ["b", "ab"]


def test_a_space_that_strips_the_spaces_after_it():
    tokenizer = load()
    tokenizer.add_tokens([AddedToken(" ", rstrip=True)])
    assert [*map(len, tokenizer.encode(" " * 2000).tokens)] == [*range(2000, 0, -1)]
    encoding = tokenizer.encode(" " * 25_000)
    assert encoding.ids == [3] * 25_000
    with pytest.raises(LimitError, match="of added tokens"):  # Each token holds all that follow.
        _ = encoding.tokens


def test_a_pattern_that_backtracks_without_end(monkeypatch):
    monkeypatch.setattr(guarded, "SECONDS", 0.05)
    text = "a" * 40 + "b"
    assert normalizers.Replace(Regex("(a+)+$"), "").normalize_str(text) == text
    with pytest.raises(LimitError, match="backtracks"):
        normalizers.Replace(Regex("(a|aa)+$"), "").normalize_str("a" * 20 + text)


def test_two_million_spaces():
    split = pre_tokenizers.Split(Regex(r"\s+(?!\S)|\S"), "isolated")
    assert [span for _, span in split.pre_tokenize_str(" " * 2_000_000)] == [(0, 2_000_000)]


@pytest.mark.parametrize("token", ["", "a", "aa"])
def test_stripping_more_than_a_token_has(token):
    assert decoders.Strip("a", 1, 3).decode([token, "bab"]) == "bab"
