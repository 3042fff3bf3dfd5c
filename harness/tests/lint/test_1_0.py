"""What lint says of tokenizers 1.0 and of its format is put to its newest release."""

import json
import sys

import pytest

from tokparity.bundle import FIXTURES
from tokparity.lint.runner import encode

from .files import (
    BERT_ENDS,
    BYTE_LEVEL,
    BYTE_TOKENS,
    LOWERCASE,
    METASPACE,
    STRIP,
    VOCAB,
    WHITESPACE,
    A,
    B,
    S,
    bpe,
    byte_level,
    cut,
    file,
    found,
    name_by_code,
    pre_tokenizers,
    replace,
    sequence,
    split,
    template,
    token,
    words,
)

pytestmark = pytest.mark.network


@pytest.mark.skipif(sys.platform != "linux", reason="needs the worker's memory limit")
def test_a_huge_id_aborts_1_0_0(diagnose, rewrite):
    content = file(model=bpe(vocab=VOCAB | {"x": 2**32 - 2}))
    assert found(diagnose(content), "huge-id").path == '$.model.vocab["x"]'
    assert rewrite.load(json.dumps(content)).is_failure


DIGITS = {"type": "Digits", "individual_digits": False}
REFUSED_BY_THE_REWRITE = [
    file(model=bpe(dropout=0.1)),
    file(model=bpe(unk_token="<unk>")),
    file(model=bpe(vocab=VOCAB | {"<0x00>": 4}, byte_fallback=True)),
    file(model=bpe(vocab=VOCAB | {"xb": 4}, merges=["a xb"], continuing_subword_prefix="#")),
    file(model={"vocab": VOCAB, "merges": ["x y"], "unk_token": "?"}),
    file(normalizer={"strip_left": True, "strip_right": True}),
    file(normalizer=replace(r"\X")),
    file(pre_tokenizer={"type": "FixedLength"}),
    file(pre_tokenizer=split("", "String")),
    byte_level(model=words()),
    pre_tokenizers(BYTE_LEVEL, WHITESPACE),
    pre_tokenizers(BYTE_LEVEL, split("[0-9]+")),
    pre_tokenizers(BYTE_LEVEL, DIGITS) | {"model": bpe(vocab=VOCAB | {"Â²": 4})},
    pre_tokenizers(BYTE_LEVEL, DIGITS) | {"model": bpe(end_of_word_suffix="")},
    pre_tokenizers(WHITESPACE, BYTE_LEVEL | {"add_prefix_space": True}),
    pre_tokenizers(sequence("pretokenizers", BYTE_LEVEL), WHITESPACE),
    pre_tokenizers(WHITESPACE, METASPACE),
    pre_tokenizers({"type": "WhitespaceSplit"}, METASPACE | {"split": False}),
    file(post_processor=sequence("processors")),
    file(post_processor=sequence("processors", BERT_ENDS, BERT_ENDS)),
    file(post_processor=sequence("processors", template(), BERT_ENDS)),
    file(post_processor=template(pair=[B, A])),
    file(post_processor=template(pair=[A, S, B])),
]


@pytest.mark.parametrize("content", REFUSED_BY_THE_REWRITE)
def test_what_1_0_0_is_said_to_refuse_it_refuses(diagnose, rewrite, content):
    diagnosis = diagnose(content)
    assert diagnosis.loads and found(diagnosis, "v1-refuses")
    assert rewrite.load(json.dumps(content)).kind == "refusal"


WITHOUT_EFFECT = template(pair=[A, {"Sequence": {"id": "B", "type_id": 1}}])


@pytest.mark.parametrize(
    "content",
    [
        file(post_processor=sequence("processors", WITHOUT_EFFECT, BERT_ENDS)),
        pre_tokenizers(BYTE_LEVEL, DIGITS, split("[0-9][0-9][0-9]")),
    ],
)
def test_a_second_step_that_the_rewrite_takes_gets_no_warning(diagnose, rewrite, content):
    assert "v1-refuses" not in {problem.code for problem in diagnose(content).problems}
    assert rewrite.load(json.dumps(content)).kind == "value"


# Each with the text that shows it, where lint cannot tell which text does.
ANSWERED_DIFFERENTLY = [
    ("v1-ids", None, file(added_tokens=[token("xy", "single_word"), token("y", id=5)])),
    ("v1-ids", None, file(normalizer=replace("", "String"))),
    ("v1-ids", None, file(normalizer=STRIP, pre_tokenizer=METASPACE | {"prepend_scheme": "first"})),
    (
        "v1-ids",
        None,
        pre_tokenizers(METASPACE | {"split": False}, BYTE_LEVEL | {"add_prefix_space": True}),
    ),
    ("v1-ids", None, byte_level(model=bpe(vocab=VOCAB | {"\t": 4}))),
    ("v1-ids", None, byte_level(model=bpe(vocab=VOCAB | BYTE_TOKENS, byte_fallback=True))),
    ("v1-ids", " ", file(normalizer=sequence("normalizers", STRIP, replace("x*")))),
    ("v1-text", None, byte_level(decoder=None)),
    ("v1-text", None, file(decoder=replace("", "String"))),
    ("v1-unicode", None, file(normalizer={"type": "NFKC"})),
    ("v1-unicode", None, file(normalizer={"type": "NFD"})),
    ("v1-unicode", None, file(normalizer=LOWERCASE, model=bpe(vocab=VOCAB | {"\u0277": 4}))),
    ("v1-unicode", None, file(pre_tokenizer={"type": "BertPreTokenizer"}, model=words())),
    (
        "v1-unicode",
        None,
        file(pre_tokenizer={"type": "Digits", "individual_digits": True}, model=words()),
    ),
    ("v1-unicode", "x\u07fd", file(added_tokens=[token("x", "single_word")])),
    (
        "v1-vocab-size",
        None,
        byte_level(model=bpe(vocab=VOCAB | {"  ": 4, "ĠĠ": 5}), added_tokens=[token("  ")]),
    ),
    (
        "v1-vocab-size",
        None,
        byte_level(model=bpe(vocab=VOCAB | {"Ġ ": 4, "ĠĠ": 5}), added_tokens=[token("Ġ ")]),
    ),
    ("added-strip-clash", None, file(added_tokens=[token(" ", "rstrip")])),
    ("added-byte-mapped", None, byte_level(added_tokens=[token("café", id=5)])),
    ("truncation-no-room", None, file(truncation=cut(1), post_processor=BERT_ENDS)),
    (
        "special-normalized",
        None,
        file(normalizer=LOWERCASE, added_tokens=[token("<S>", "normalized", "special")]),
    ),
    *(
        ("v1-regex", text, file(normalizer=replace(pattern)))
        for pattern, text in {
            "[[:alpha:]]": "é",
            r"\pL": "x",
            "xa{2}?": "x",
            "(?m:.)": "\n",
            "x(?i)y|z": "z",
            r"(?i)\p{Lu}": "x",
            "(?i:ss)": "ß",
            "[x-z--y]": "y",
            r"\xc3\xa9": "é",
            r"\U0001F600": "😀",
        }.items()
    ),
]


@pytest.mark.parametrize(("code", "text", "content"), ANSWERED_DIFFERENTLY, ids=name_by_code)
def test_where_1_0_0_is_said_to_differ_it_differs(diagnose, classic, rewrite, code, text, content):
    problem = found(diagnose(content), code)
    request = problem.example.request if text is None else encode(text)
    answers = []
    for worker in (classic, rewrite):
        assert worker.load(json.dumps(content)).kind == "value"
        value = worker.ask([request])[0].value
        answers.append(value.get("ids", value))
    assert answers[0] != answers[1]


@pytest.mark.parametrize(
    ("parts", "path"),
    [
        ({"normalizer": replace("a")}, "$.normalizer.pattern"),
        ({"piece_normalizer": {"type": "NFC"}}, "$.piece_normalizer.type"),
        ({"role_to_token": {"eos": 1}}, "$.role_to_token.eos"),
        ({"model": bpe(unk_token="<unk>")}, "$.model.unk_token"),
        ({"model": words(unk_token="<unk>")}, "$.model.unk_token"),
        ({"post_processor": template([{"seq": "A"}], [{"seq": "B"}])}, "$.post_processor.pair"),
    ],
)
def test_format_2_is_judged_by_1_0_0(diagnose, rewrite, parts, path):
    diagnosis = diagnose(file(version="2.0", **parts))
    assert diagnosis.reference == "tokenizers 1.0.1"
    assert [problem.path for problem in diagnosis.problems if problem.severity == "error"] == [path]


@pytest.mark.usefixtures("rewrite")
def test_a_cut_off_file_is_known_for_format_2_without_its_version(diagnose):
    diagnosis = diagnose((FIXTURES / "t5-unigram.v2.json").read_bytes()[:5000])
    assert diagnosis.reference == "tokenizers 1.0.1"
    assert [p.code for p in diagnosis.problems] == ["cut-off"]


@pytest.mark.usefixtures("rewrite")
def test_a_normalized_special_token_is_missed_in_format_2_too(diagnose):
    special = token("<>", "normalized", "special")
    content = file(
        version="2.0", normalizer={"type": "Prepend", "prepend": "b"}, added_tokens=[special]
    )
    example = found(diagnose(content), "special-normalized").example
    assert (example.request, example.outcome.value["ids"]) == (encode("a<>"), [2, 1, 0, 0])
