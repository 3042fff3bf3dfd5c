"""Each rule, on a file that breaks it. What the rule claims is then put to the reference."""

import json
import re
import sys
from pathlib import Path

import pytest
from tokenizers import Tokenizer

from tokparity.bundle import FIXTURES
from tokparity.lint.rules import RULES
from tokparity.lint.trial import decode, encode
from tokparity.targets.protocol import Request

VOCAB = {"?": 0, "a": 1, "b": 2, "ab": 3}
A, B = ({"Sequence": {"id": name, "type_id": 0}} for name in "AB")
S = {"SpecialToken": {"id": "S", "type_id": 0}}
BYTE_LEVEL = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": True}
METASPACE = {"type": "Metaspace", "replacement": "_", "prepend_scheme": "always", "split": True}
LOWERCASE, WHITESPACE = {"type": "Lowercase"}, {"type": "Whitespace"}
STRIP = {"type": "Strip", "strip_left": True, "strip_right": True}
BERT_ENDS = {"type": "BertProcessing", "cls": ["a", 1], "sep": ["b", 2]}
BYTE_TOKENS = {f"<0x{byte:02X}>": 4 + byte for byte in range(256)}


def file(**parts):
    return {"version": "1.0", "decoder": {"type": "Fuse"}, "model": bpe()} | parts


def bpe(**fields):
    return {"type": "BPE", "vocab": VOCAB, "merges": [["a", "b"]], "unk_token": "?"} | fields


def words(**fields):
    return {"type": "WordLevel", "vocab": VOCAB, "unk_token": "?"} | fields


def unigram(*pieces, **fields):
    return {"type": "Unigram", "vocab": [[piece, -1] for piece in pieces]} | fields


def token(content, *flags, id=4):
    names = ("single_word", "lstrip", "rstrip", "normalized", "special")
    return {"id": id, "content": content} | {name: name in flags for name in names}


def template(single=(A,), pair=(A, B), **entry):
    special = {"S": {"id": "S", "ids": [1], "tokens": ["a"]} | entry} if entry else {}
    return {"type": "TemplateProcessing", "single": single, "pair": pair, "special_tokens": special}


def replace(pattern, kind="Regex"):
    return {"type": "Replace", "pattern": {kind: pattern}, "content": "b"}


def split(pattern, kind="Regex"):
    return {"type": "Split", "pattern": {kind: pattern}, "behavior": "Isolated", "invert": False}


def sequence(key, *members):
    return {"type": "Sequence", key: members}


def pre_tokenizers(*members):
    return file(pre_tokenizer=sequence("pretokenizers", *members))


def cut(max_length, stride=0, strategy="LongestFirst"):
    return {"max_length": max_length, "stride": stride, "strategy": strategy}


def pad(**fields):
    plain = {"strategy": "BatchLongest", "direction": "Right", "pad_type_id": 0}
    return plain | {"pad_id": 0, "pad_token": "?"} | fields


def byte_level(**parts):
    vocab = {"?": 0, "a": 1, "b": 2, "ab": 3, "Ġ": 4}
    return file(pre_tokenizer=BYTE_LEVEL, decoder=BYTE_LEVEL, model=bpe(vocab=vocab)) | parts


def text_of(content):
    return content if isinstance(content, str) else json.dumps(content)


def found(diagnosis, code, path=None):
    matching = [p for p in diagnosis.problems if p.code == code and path in (None, p.path)]
    assert matching, [(problem.code, problem.path) for problem in diagnosis.problems]
    return matching[0]


def name_by_code(value):
    return value if isinstance(value, str) and value in RULES else ""


def test_the_plain_file_has_no_problem(diagnose):
    assert diagnose(file()).problems == []


# Each with its code, its path, and what the message must quote.
UNLOADABLE = [
    ("empty-file", "$", "empty", " \n"),
    ("lfs-pointer", "$", "LFS", "version https://git-lfs.github.com/spec/v1\noid sha256:0\n"),
    ("html-page", "$", "HTML", "<!DOCTYPE html><html></html>"),
    ("other-file", "$", "tokenizer_config.json", {"tokenizer_class": "BertTokenizer"}),
    ("not-text", "$", "zip", "PK\3\4"),
    ("cut-off", "$", "line 1", json.dumps(file())[:-30]),
    ("bad-json", "$", "column", json.dumps(file()).replace("}", ",}", 1)),
    ("bad-value", "$", "[1]", [1]),
    ("bad-value", "$.version", '"3.0"', file(version="3.0")),
    ("bad-value", "$.added_tokens", "null", file(added_tokens=None)),
    ("bad-value", '$.model.vocab["x"]', "-1", file(model=bpe(vocab=VOCAB | {"x": -1}))),
    ("bad-value", '$.model.vocab["x"]', "4.0", file(model=bpe(vocab=VOCAB | {"x": 4.0}))),
    ("bad-value", "$.model.dropout", "NaN", file(model=bpe(dropout=float("nan")))),
    ("bad-value", "$.model.dropout", "1.5", file(model=bpe(dropout=1.5))),
    ("bad-value", "$.model.unk_id", "7", file(model=unigram("a", unk_id=7))),
    ("bad-value", "$.model.merges[0]", '"a b c"', file(model=bpe(merges=["a b c"]))),
    ("bad-value", "$.added_tokens[0].content", "surrogate", file(added_tokens=[token("\ud800")])),
    (
        "bad-value",
        "$.pre_tokenizer.add_prefix_space",
        "false",
        file(pre_tokenizer={"type": "Metaspace", "replacement": "_", "add_prefix_space": False}),
    ),
    ("missing-field", "$", '"model"', {"version": "1.0"}),
    ("missing-field", "$.pre_tokenizer", "individual", file(pre_tokenizer={"type": "Digits"})),
    ("unknown-key", "$.normaliser", '"normaliser"', file(normaliser=None)),
    ("unknown-type", "$.normalizer.type", '"nfc"', file(normalizer={"type": "nfc"})),
    ("bad-merge", "$.model.merges[0]", '"x"', file(model=bpe(merges=["a x"]))),
    ("bad-merge", "$.model.merges[0]", '"ba"', file(model=bpe(merges=["b a"]))),
    ("bad-merge", "$.model.merges[1]", "mixed", file(model=bpe(merges=["a b", ["a", "b"]]))),
    ("bad-merge", "$.model.merges[0]", '"##"', file(model=bpe(continuing_subword_prefix="##"))),
    (
        "refused",
        "$.normalizer.normalizers[1].pattern",
        '"(a"',
        file(normalizer=sequence("normalizers", LOWERCASE, replace("(a"))),
    ),
    ("refused", "$", "null", '{"version": null, ' + json.dumps(file())[1:]),
]


@pytest.mark.parametrize(("code", "path", "quote", "content"), UNLOADABLE, ids=name_by_code)
def test_what_stops_loading_is_an_error(diagnose, classic, code, path, quote, content):
    diagnosis = diagnose(content)
    problem = found(diagnosis, code, path)
    assert (problem.severity, diagnosis.loads) == ("error", False)
    assert quote in problem.message
    assert classic.load(text_of(content)).kind != "value"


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


@pytest.mark.skipif(sys.platform != "linux", reason="needs the worker's memory limit")
@pytest.mark.network
def test_a_huge_id_aborts_1_0_0(diagnose, rewrite):
    content = file(model=bpe(vocab=VOCAB | {"x": 2**32 - 2}))
    assert found(diagnose(content), "huge-id").path == '$.model.vocab["x"]'
    assert rewrite.load(json.dumps(content)).is_failure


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
    pre_tokenizers(WHITESPACE, BYTE_LEVEL | {"add_prefix_space": True}),
    pre_tokenizers(sequence("pretokenizers", BYTE_LEVEL), WHITESPACE),
    pre_tokenizers(WHITESPACE, METASPACE),
    pre_tokenizers({"type": "WhitespaceSplit"}, METASPACE | {"split": False}),
    file(post_processor=sequence("processors")),
    file(post_processor=sequence("processors", BERT_ENDS, BERT_ENDS)),
    file(post_processor=template(pair=[B, A])),
    file(post_processor=template(pair=[A, S, B])),
]


@pytest.mark.network
@pytest.mark.parametrize("content", REFUSED_BY_THE_REWRITE)
def test_what_1_0_0_is_said_to_refuse_it_refuses(diagnose, rewrite, content):
    diagnosis = diagnose(content)
    assert diagnosis.loads and found(diagnosis, "v1-refuses")
    assert rewrite.load(json.dumps(content)).kind == "refusal"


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


@pytest.mark.network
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


def test_all_problems_are_found_in_one_pass(diagnose):
    content = file(
        extra=1,
        added_tokens=[{"id": 4, "content": "x"}],
        normalizer=replace("("),
        pre_tokenizer={"type": "Whitespaces"},
        truncation=cut("8"),
        model=bpe(unk_token="<unk>", merges=["a x", "a b", "y b"]),
    )
    errors = [problem for problem in diagnose(content).problems if problem.severity == "error"]
    assert {problem.path for problem in errors} == {
        "$.extra",
        "$.added_tokens[0]",
        "$.normalizer.pattern",
        "$.pre_tokenizer.type",
        "$.truncation.max_length",
        "$.model.merges[0]",
        "$.model.merges[2]",
        "$.model.unk_token",
    }


def test_a_missing_unk_token_is_no_error_where_no_text_needs_it(diagnose):
    content = file(model=bpe(vocab=VOCAB | BYTE_TOKENS, unk_token="<unk>", byte_fallback=True))
    assert found(diagnose(content), "unk-missing").severity == "warning"


def test_wherever_a_file_is_cut_that_is_its_only_error(diagnose):
    model = bpe(vocab={"a": 0, "b": 1, "ab": 2, "?": 3})
    text = json.dumps(file(added_tokens=[token("?", id=3)], model=model), sort_keys=True)
    for end in range(1, len(text), 3):
        problems = diagnose(text[:end]).problems
        assert [p.code for p in problems if p.severity != "note"] == ["cut-off"], text[:end]


@pytest.mark.parametrize("depth", [100, 400, 100_000])
def test_deep_nesting_is_an_error(diagnose, depth):
    nested = '{"type": "Sequence", "normalizers": [' * depth + "]}" * depth
    assert diagnose(json.dumps(file(normalizer=0)).replace(": 0}", f": {nested}}}")).count("error")


@pytest.mark.network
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
    assert diagnosis.reference == "tokenizers 1.0.0"
    assert [problem.path for problem in diagnosis.problems if problem.severity == "error"] == [path]


@pytest.mark.network
@pytest.mark.usefixtures("rewrite")
def test_a_cut_off_file_is_known_for_format_2_without_its_version(diagnose):
    diagnosis = diagnose((FIXTURES / "t5-unigram.v2.json").read_bytes()[:5000])
    assert diagnosis.reference == "tokenizers 1.0.0"
    assert [p.code for p in diagnosis.problems] == ["cut-off"]


@pytest.mark.network
@pytest.mark.usefixtures("rewrite")
def test_a_normalized_special_token_is_missed_in_format_2_too(diagnose):
    special = token("<>", "normalized", "special")
    content = file(
        version="2.0", normalizer={"type": "Prepend", "prepend": "b"}, added_tokens=[special]
    )
    example = found(diagnose(content), "special-normalized").example
    assert (example.request, example.outcome.value["ids"]) == (encode("a<>"), [2, 1, 0, 0])


def test_every_rule_is_tested_and_documented():
    tables = UNLOADABLE, FAILING, SHOWN, STATED, ANSWERED_DIFFERENTLY
    assert {row[0] for table in tables for row in table} | {"huge-id", "v1-refuses"} == set(RULES)
    manual = (Path(__file__).parents[3] / "docs/lint.md").read_text(encoding="utf-8")
    listed = dict(re.findall(r"(?m)^\| `([\w-]+)` \| (error|warning|note)", manual))
    assert listed == {code: rule.severity for code, rule in RULES.items()}
