"""Files that do not load: each fault is an error, and none hides another."""

import json

import pytest

from .files import (
    LOWERCASE,
    VOCAB,
    bpe,
    cut,
    file,
    found,
    name_by_code,
    replace,
    sequence,
    text_of,
    token,
    unigram,
)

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


def test_the_flags_that_a_token_lacks_are_one_problem(diagnose):
    diagnosis = diagnose(file(added_tokens=[{"id": 4, "content": "x", "special": True}]))
    assert diagnosis.count("error") == 1
    assert '"single_word" or "lstrip" or' in found(diagnosis, "missing-field").message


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
