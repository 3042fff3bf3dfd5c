"""Runs one line of Python twice: with the names of `tokenizers`, and with those of puretok.

Every expression in the line is compared. `bert`, `gpt2`, `llama` and `t5` are fresh tokenizers.
With a `stage`, the line also has the names of that module.
"""

import ast
import base64
import copy
import json
import pickle
import re
import warnings
from pathlib import Path

import numpy
import pytest
import tokenizers

import puretok

FILES = {
    "bert": "bert-wordpiece",
    "gpt2": "byte-level-bpe",
    "llama": "llama-bpe",
    "t5": "t5-unigram",
}
ENCODING_FIELDS = [
    *("ids", "tokens", "offsets", "word_ids", "type_ids", "sequence_ids", "n_sequences"),
    *("special_tokens_mask", "attention_mask", "overflowing"),
]
TOOLS = {
    "copy": copy,
    "json": json,
    "np": numpy,
    "pickle": pickle,
    "Path": Path,
    "b64decode": base64.b64decode,
    "VOCAB": {"?": 0, "a": 1, "b": 2, "ab": 3, "##b": 4},
}


def plain(value):
    """The value as data that is the same in both libraries, with the type of each part."""
    name = type(value).__name__
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if name in ("list", "tuple"):
        return type(value)(map(plain, value))
    if name == "Encoding":
        return {field: plain(getattr(value, field)) for field in ENCODING_FIELDS}
    if name == "Token":
        return name, value.as_tuple()
    if name == "Tokenizer":
        return name, value.to_str()
    if isinstance(value, str | bytes | int | float | None):
        return repr(value)
    if name == "AddedToken":
        return name, value.__getstate__()
    return name, value.__getstate__().decode()  # A component, as JSON.


@pytest.fixture
def run(fixtures, tmp_path_factory, monkeypatch):
    def run(library, snippet, stage):
        if re.search(r"save|_file|Path", snippet):
            monkeypatch.chdir(tmp_path_factory.mktemp(library.__name__))
        names = vars(library) | (vars(getattr(library, stage)) if stage else {}) | TOOLS
        for name, file in FILES.items():
            if re.search(rf"\b{name}\b", snippet):
                names[name] = library.Tokenizer.from_file(str(fixtures / f"{file}.json"))
        values = []
        with warnings.catch_warnings(action="ignore"):
            for statement in ast.parse(snippet).body:
                if isinstance(statement, ast.Expr):
                    values.append(plain(eval(ast.unparse(statement), names)))
                else:
                    exec(ast.unparse(statement), names)
        return values

    return run


@pytest.fixture
def agree(run):
    def agree(snippet, stage=""):
        expected = run(tokenizers, snippet, stage)
        assert expected, "the snippet has no expression to compare"
        assert run(puretok, snippet, stage) == expected

    return agree


@pytest.fixture
def both_raise(run):
    """An `except` clause that was written for the reference must catch puretok's error."""

    def both_raise(snippet, stage=""):
        with pytest.raises(Exception) as theirs:
            run(tokenizers, snippet, stage)
        assert theirs.type not in (NameError, SyntaxError), "the snippet is mistyped"
        is_vague = theirs.type is Exception
        with pytest.raises((puretok.PuretokError, OSError) if is_vague else theirs.type):
            run(puretok, snippet, stage)

    return both_raise
