"""A file has an error exactly when the reference refuses it or fails on ordinary text."""

from random import Random

import pytest

from tokparity.core.errors import UnavailableError
from tokparity.files.subjects import locate_one
from tokparity.files.unwrap import unwrap
from tokparity.generate.drawing import collect
from tokparity.generate.strategies import tokenizer_files
from tokparity.lint.runner import encode

# Not lint's own texts.
ORDINARY = [encode(text) for text in ("The cat sat.", "naïve 12", "line one\nline two")]


@pytest.mark.parametrize("format_", ["1.0", pytest.param("2.0", marks=pytest.mark.network)])
def test_generated_files(diagnose, classic, request, format_):
    references = {"1.0": classic}
    if format_ == "2.0":
        references["2.0"] = request.getfixturevalue("rewrite")
    verdicts = set()
    for text in collect(tokenizer_files(format_), 60, Random(1)):
        file = unwrap(text.encode(errors="surrogatepass"))
        if not (reference := references.get(file.format)):
            continue
        errors = [p for p in diagnose(file.text).problems if p.severity == "error"]
        verdicts.add(bool(errors))
        if reference.load(file.text).kind != "value":
            assert errors, text
            continue
        for error in errors:
            assert reference.ask([error.example.request])[0].kind != "value", text
        assert errors or all(got.kind == "value" for got in reference.ask(ORDINARY)), text
    assert verdicts == {True, False}


@pytest.mark.network
@pytest.mark.parametrize("name", ["openai-community/gpt2", "google-bert/bert-base-uncased"])
def test_popular_files_have_only_notes(diagnose, name):
    try:
        text = locate_one(f"hub:{name}").read(print).text
    except UnavailableError as error:
        pytest.skip(str(error))
    assert {problem.severity for problem in diagnose(text).problems} <= {"note"}
