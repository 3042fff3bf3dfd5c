"""A slip in a case is its author's, and is never taken for the tokenizer's refusal."""

import inspect
import re

import pytest
import tokenizers

from tokparity.bundle import CASES
from tokparity.cases import mistakes
from tokparity.cases.loader import find_case_files, read_case_file
from tokparity.core.errors import TokparityError

HEAD = "format: 1\ntokenizer: fixture:bert-wordpiece\ncases:\n  - id: slip\n    "
TYPO = HEAD + "text: a\n    truncation: {max_len: 3}\n"
TRAIN = "corpus: [a]\n    trainer: "


@pytest.mark.parametrize(
    ("case", "message"),
    [
        ("text: a\n    truncation: {max_len: 3}", "Did you mean `max_length`"),
        ("text: a\n    truncation: {}", "needs `max_length`"),
        ('text: a\n    truncation: {max_length: "3"}', "whole number"),
        ("text: a\n    truncation: {max_length: 3, stride: -1}", "`stride` must be"),
        ("text: a\n    truncation: {max_length: 3, strategy: OnlyFirst}", "mean `only_first`"),
        ("text: a\n    padding: {direction: Left}", "mean `left`"),
        ("text: a\n    padding: {direction: [left]}", "cannot be"),
        ("text: a\n    padding: {lenght: 3}", "mean `length`"),
        ("text: a\n    padding: {pad_id: 4294967296}", "to 4294967295"),
        ("text: a\n    padding: {pad_token: 0}", "double quotes"),
        ("text: a\n    after: [{text: b, padding: {zzz: 1}}]", "It takes length, "),
        ("text: a\n    pair: b\\nc", "\\n is a backslash and a letter"),
        ("ids: [1,\n      -1]", "an id must be"),
        (TRAIN + "{}", "needs a `type`"),
        (TRAIN + "{type: BPE}", "mean `BpeTrainer`"),
        (TRAIN + "{type: WordLevelTrainer, unk_token: a}", 'unknown key "unk_token"'),
        (TRAIN + "{type: BpeTrainer, special_tokens: a}", "must be a list"),
        (TRAIN + "{type: BpeTrainer, special_tokens: [{contents: a}]}", "mean `content`"),
    ],
)
def test_a_mistake_has_a_line_and_a_cure(load, case, message):
    file = load(HEAD + case)
    with pytest.raises(TokparityError, match=rf"cases\.yaml:6: .*{re.escape(message)}"):
        mistakes.refuse_unrecorded_mistake(file, *next(file.cases()))


def test_a_mistake_is_not_recorded_and_its_neighbours_are(tokparity, load):
    path = load(TYPO + "  - id: sound\n    text: a\n    truncation: {max_length: 3}\n").path
    code, printed = tokparity("case", "record", path)
    assert code == 1
    assert f"{path}:6: " in printed and "1 case recorded, 1 not." in printed
    assert [case.expect is None for _, case in read_case_file(path, print).cases()] == [True, False]


def test_a_mistake_that_was_recorded_still_opens_and_is_pointed_out(tokparity, load):
    stored = TYPO + '    expect: refused\n    recorded_by: "tokenizers 0.23.3"\n'
    file = load(stored)
    mistakes.refuse_unrecorded_mistake(file, *next(file.cases()))
    code, printed = tokparity("case", "record", file.path)
    assert (code, file.path.read_text()) == (0, stored)
    assert "Did you mean `max_length`?" in printed


def test_only_the_bundled_cases_about_bad_ids_have_mistakes():
    files = [read_case_file(path, print) for path in find_case_files([CASES])]
    found = [c.id for f in files for group, c in f.cases() if mistakes.mistake_in(f, group, c)]
    assert found == ["no-decoder-id-too-large", "no-decoder-negative-id"]


def test_the_keys_are_those_of_the_reference():
    tables = {
        tokenizers.Tokenizer.enable_truncation: mistakes._TRUNCATION,
        tokenizers.Tokenizer.enable_padding: mistakes._PADDING,
        tokenizers.AddedToken: mistakes._ADDED_TOKEN,
        **{getattr(tokenizers.trainers, name): keys for name, keys in mistakes._TRAINERS.items()},
    }
    for function, keys in tables.items():
        assert set(keys) - {"type"} == set(inspect.signature(function).parameters) - {"self"}


def test_check_names_the_mistake_of_a_case_that_is_not_recorded(tokparity, load):
    code, printed = tokparity("case", "check", load(TYPO).path)
    assert (code, "Did you mean `max_length`?" in printed) == (1, True)


@pytest.mark.parametrize(
    ("normalizer", "vocab", "notices"),
    [
        ("{type: Lowercase}", '["[UNK]"]', []),
        ("{type: LowerCase}", '["[UNK]"]', ['Did you mean "Lowercase"?']),
        ("{type: Prepend, prepend: a, prepent: b}", '["[UNK]"]', ["no field of Prepend"]),
        ("null", '["b"]', ["not in the model's vocabulary", "a expects a refusal"]),
    ],
)
def test_recording_points_out_a_slip_in_an_inline_tokenizer(
    tokparity, load, normalizer, vocab, notices
):
    tokenizer = f"{{normalizer: {normalizer}, model: {{type: WordPiece, vocab: {vocab}}}}}"
    file = load(f"format: 1\ntokenizer: {tokenizer}\ncases: [{{id: a, text: a}}]\n")
    _, printed = tokparity("case", "record", file.path)
    assert printed.count("notice:") == len(notices), printed
    assert all(notice in printed for notice in notices), printed
