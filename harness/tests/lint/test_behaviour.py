"""Files that load and misbehave. What each rule claims is put to the reference."""

import json

import pytest
from tokenizers import Tokenizer

from tokparity.core.protocol import Request
from tokparity.lint.rules import RULES
from tokparity.lint.runner import decode, encode

from .files import (
    BERT_ENDS,
    BYTE_TOKENS,
    LOWERCASE,
    METASPACE,
    STRIP,
    VOCAB,
    A,
    B,
    S,
    bpe,
    byte_level,
    cut,
    file,
    found,
    name_by_code,
    pad,
    replace,
    sequence,
    split,
    template,
    text_of,
    token,
    unigram,
    words,
)


def test_the_plain_file_has_no_problem(diagnose):
    assert diagnose(file()).problems == []


# Each with how its example ends. An error is a failure on ordinary text.
FAILING = [
    ("unk-missing", "error", "refusal", file(model=bpe(unk_token="<unk>"))),
    ("unk-missing", "error", "refusal", file(model=words(unk_token="<unk>"))),
    ("unk-missing", "error", "refusal", file(model=unigram("a"))),
    ("template-undefined", "error", "panic", file(post_processor=template([S, A]))),
    ("template-undefined", "warning", "panic", file(post_processor=template(pair=[A, S, B]))),
    ("template-sequences", "error", "panic", file(post_processor=template([A, B]))),
    (
        "template-chained",
        "error",
        "panic",
        file(post_processor=sequence("processors", *[template([S, A, S], ids=[1])] * 2)),
    ),
    ("truncation-stride", "error", "panic", file(truncation=cut(512, stride=512))),
    ("truncation-stride", "warning", "panic", file(truncation=cut(8, stride=4))),
    ("truncation-strategy", "error", "refusal", file(truncation=cut(512, strategy="OnlySecond"))),
    ("truncation-strategy", "warning", "refusal", file(truncation=cut(8, strategy="OnlyFirst"))),
    ("padding-huge", "error", "crash", file(padding=pad(strategy={"Fixed": 2**50}))),
    ("zero-length", "error", "panic", file(pre_tokenizer={"type": "FixedLength", "length": 0})),
    ("regex-backtracks", "warning", "panic", file(pre_tokenizer=split("(a+)+$"))),
    (
        "broken-alignment",
        "error",
        "panic",
        file(normalizer=sequence("normalizers", replace("^"), LOWERCASE)),
    ),
    (
        "added-vanishes",
        "error",
        "panic",
        file(normalizer=STRIP, added_tokens=[token(" ", "normalized")]),
    ),
    (
        "added-strip-clash",
        "warning",
        "panic",
        file(added_tokens=[token("x", "rstrip"), token("\n", "lstrip", id=5)]),
    ),
    (
        "decoder-panics",
        "warning",
        "panic",
        file(decoder={"type": "Strip", "content": "a", "start": 0, "stop": 2}),
    ),
    (
        "encode-fails",
        "error",
        "panic",
        file(normalizer={"type": "Precompiled", "precompiled_charsmap": "AAAAAA=="}),
    ),
]


@pytest.mark.parametrize(("code", "severity", "kind", "content"), FAILING, ids=name_by_code)
def test_a_failure_comes_with_an_input_that_fails(diagnose, classic, code, severity, kind, content):
    diagnosis = diagnose(content)
    problem = found(diagnosis, code)
    assert (problem.severity, diagnosis.count("error")) == (severity, severity == "error")
    assert classic.load(json.dumps(content)).kind == "value"
    assert classic.ask([problem.example.request])[0].kind == kind


# Each with its example, and the part of the reference's answer that shows the harm.
SHOWN = [
    ("drops-unknown", file(model=bpe(unk_token=None)), encode("axb"), {"tokens": ["ab"]}),
    ("byte-tokens-missing", file(model=bpe(byte_fallback=True)), encode("x"), {"tokens": ["?"]}),
    ("no-pre-tokenizer", file(model=words()), encode("a a"), {"tokens": ["?"]}),
    (
        "shared-id",
        file(model=bpe(vocab={"?": 0, "a": 2}, merges=[]), added_tokens=[token("x", id=2)]),
        Request("decode", ids=(2,), skip_special_tokens=False),
        {"text": "x"},
    ),
    (
        "added-id-ignored",
        file(added_tokens=[token("x", id=100)]),
        Request("token_to_id", text="x"),
        {"id": 4},
    ),
    (
        "special-normalized",
        file(normalizer=LOWERCASE, added_tokens=[token("<S>", "normalized", "special")]),
        decode([4]),
        {"text": "<s>"},
    ),
    (
        "special-normalized",
        file(
            normalizer={"type": "Prepend", "prepend": "b"},
            added_tokens=[token("<>", "normalized", "special")],
        ),
        encode("a<>"),
        {"tokens": ["b", "a", "?", "?"]},
    ),
    ("special-is-text", file(added_tokens=[token("0", "special")]), decode([4]), {"text": ""}),
    (
        "added-byte-mapped",
        byte_level(added_tokens=[token("café", id=5)]),
        Request("decode", ids=(5,), skip_special_tokens=False),
        {"text": "caf\ufffd"},
    ),
    ("template-sequences", file(post_processor=template(pair=[A])), encode("a", "a"), {"ids": [1]}),
    (
        "template-lengths",
        file(post_processor=template([S, A], ids=[1, 2])),
        encode("a"),
        {"ids": [1, 2, 1], "tokens": ["a", "a"]},
    ),
    (
        "id-mismatch",
        file(post_processor=template([S, A], ids=[2])),
        encode("a"),
        {"ids": [2, 1], "tokens": ["a", "a"]},
    ),
    (
        "truncation-no-room",
        file(truncation=cut(1), post_processor=BERT_ENDS),
        encode("a a"),
        {"ids": [1, 1, 0, 1, 2]},
    ),
    ("no-decoder", file(decoder=None), decode([0, 1]), {"text": "? a"}),
    ("markers-not-decoded", byte_level(decoder=None), decode([1, 4]), {"text": "a Ġ"}),
]


@pytest.mark.parametrize(("code", "content", "request_", "answer"), SHOWN, ids=name_by_code)
def test_the_example_shows_the_harm(diagnose, classic, code, content, request_, answer):
    diagnosis = diagnose(content)
    example = found(diagnosis, code).example
    assert (example.request, diagnosis.count("error")) == (request_, 0)
    classic.load(json.dumps(content))
    assert answer.items() <= classic.ask([request_])[0].value.items()
    assert answer.items() <= example.outcome.value.items()


def saved(tokenizer):
    return json.loads(tokenizer.to_str())


def refuses(content):
    with pytest.raises(Exception, match="Merges text file invalid"):
        Tokenizer.from_str(json.dumps(content))
    return True


SAME_FORM = file(
    normalizer=LOWERCASE, added_tokens=[token("x", "normalized"), token("X", "normalized", id=5)]
)
SPACED = {"?": 0, " ": 1, "a": 2, " a": 3}

# Problems that no single input shows, each with what must hold of the loaded reference.
STATED = [
    (
        "repeated-key",
        json.dumps(file()).replace('"ab": 3', '"ab": 3, "?": 4'),
        lambda t: (t.token_to_id("?"), t.id_to_token(0)) == (4, None),
    ),
    (
        "misread-type",
        file(model={"vocab": VOCAB, "merges": ["x y"], "unk_token": "?"}),
        lambda t: saved(t)["model"]["type"] == "WordLevel",
    ),
    (
        "misread-type",
        file(post_processor=BERT_ENDS | {"type": "RobertaProcessing"}),
        lambda t: saved(t)["post_processor"]["type"] == "BertProcessing",
    ),
    ("ignored-key", file(model=bpe(fuse_unknown=True)), lambda t: t.encode("xx").ids == [0, 0]),
    (
        "id-gaps",
        file(model=bpe(vocab=VOCAB | {"x": 9})),
        lambda t: t.encode("x").ids[0] >= t.get_vocab_size(),
    ),
    (
        "repeated-entry",
        file(model=unigram("?", "a", "a", unk_id=0)),
        lambda t: t.token_to_id("a") == 2,
    ),
    (
        "repeated-entry",
        file(model=bpe(vocab=VOCAB | {"ba": 4}, merges=["a b", "b a", "a b"])),
        lambda t: t.encode("aba").tokens == ["a", "ba"],
    ),
    (
        "merge-holds-space",
        file(model=bpe(vocab=SPACED, merges=[[" ", "a"]])),
        lambda _: refuses(file(model=bpe(vocab=SPACED, merges=["  a"]))),
    ),
    (
        "dropout",
        file(model=bpe(dropout=0.5)),
        lambda t: len({tuple(t.encode("ab").ids) for _ in range(100)}) == 2,
    ),
    ("added-empty", file(added_tokens=[token("")]), lambda t: t.get_vocab_size() == len(VOCAB)),
    ("added-same-form", SAME_FORM, lambda t: t.encode("x").ids == t.encode("X").ids),
    ("truncates", file(truncation=cut(3)), lambda t: len(t.encode("a" * 9).ids) == 3),
    (
        "id-mismatch",
        file(padding=pad(pad_id=2, strategy={"Fixed": 2})),
        lambda t: t.decode(t.encode("a").ids) == "ab",
    ),
    (
        "legacy-metaspace",
        file(pre_tokenizer={"type": "Metaspace", "replacement": "_", "add_prefix_space": True}),
        lambda t: saved(t)["pre_tokenizer"] == METASPACE,
    ),
]


@pytest.mark.parametrize(("code", "content", "holds"), STATED, ids=name_by_code)
def test_the_reference_does_what_the_rule_says(diagnose, code, content, holds):
    diagnosis = diagnose(content)
    assert found(diagnosis, code).severity == RULES[code].severity != "error"
    assert diagnosis.count("error") == 0
    assert holds(Tokenizer.from_str(text_of(content)))


def test_a_missing_unk_token_is_no_error_where_no_text_needs_it(diagnose):
    content = file(model=bpe(vocab=VOCAB | BYTE_TOKENS, unk_token="<unk>", byte_fallback=True))
    assert found(diagnose(content), "unk-missing").severity == "warning"
