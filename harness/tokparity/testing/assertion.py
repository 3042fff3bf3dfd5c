"""One assertion, for people who write their own tests and properties."""

import os
from collections.abc import Iterable
from copy import copy
from functools import lru_cache, partial
from pathlib import Path

from hypothesis import currently_in_test_context, reject

from tokparity.cases.checking import describe_answers
from tokparity.cases.loader import subject_of_text
from tokparity.core.batch import MADE_UP, Batch, Subject
from tokparity.core.compare import Comparison
from tokparity.core.errors import TokparityError
from tokparity.core.fields import Fields
from tokparity.core.protocol import ENCODING_FIELDS, Request
from tokparity.files.subjects import locate_one
from tokparity.testing.checkers import Checkers, describe_new


def assert_agrees(
    target: str,
    tokenizer: str | os.PathLike[str],
    text: str,
    *,
    pair: str | None = None,
    reference: str | None = None,
    known: Iterable[str | os.PathLike[str]] = (),
    fields: str | Iterable[str] = (),
) -> None:
    """Assert that `target` loads `tokenizer` and encodes `text` as the reference does.

    `tokenizer` is a file's JSON text, a path, `hub:owner/name` or `fixture:NAME`. The rest is as
    for `tokparity run`. A difference is reduced, and passes only if it is known.

    If no ids can be compared, this raises; within a Hypothesis test it discards the example.
    """
    __tracebackhide__ = True
    if not isinstance(target, str):
        raise TokparityError('a target is given by its name. Write a class as "py:MODULE:CLASS".')
    if isinstance(known, str | os.PathLike):
        known = [known]
    try:
        f"{text}{pair}".encode()
    except UnicodeEncodeError:
        raise TokparityError("the text has a lone surrogate. No tokenizer takes one.") from None
    chosen = Fields.parse([fields] if isinstance(fields, str) else fields)
    if not set(chosen.names) <= set(ENCODING_FIELDS):
        raise TokparityError("assert_agrees encodes a text. Give it fields such as ids,offsets.")
    subject, lists = _subject(os.fspath(tokenizer)), tuple(map(Path, known))
    pinnable = subject if lists and subject.name not in MADE_UP else None
    checker = _checkers(target, reference, lists, chosen, pinnable).of(subject.format)
    checker.comparer.target.forget()  # one call must not depend on another
    checked = checker.check(Batch(subject, [Request("encode", text=text, pair=pair)]), "drawn")
    if description := describe_new([*checked.findings, *checker.pins.findings]):
        raise AssertionError(_as_met(checked.comparisons[-1]) + description)
    if missing := checked.ledger.missing(target):
        if currently_in_test_context() and not checked.ledger.dropped:
            reject()  # Hypothesis draws another example, and fails if none gives evidence
        raise TokparityError(f"this call proves nothing, since {missing[0].why}")


def _as_met(comparison: Comparison) -> str:
    """The caller's own input, since the reduced one may look nothing like it."""
    if comparison.verdict != "differed":
        return ""
    return f"{describe_answers(comparison, 'reference', 'target')}\n\nReduced:\n"


@lru_cache(maxsize=4)
def _checkers(
    target: str,
    reference: str | None,
    known: tuple[Path, ...],
    fields: Fields,
    file: Subject | None,
) -> Checkers:
    """Workers outlive the call, since a property makes hundreds of them. Pins may name `file`."""
    files = [(file.sha256, partial(copy, file))] if file else []
    return Checkers(target, reference, known, partial(copy, files), fields)


def _subject(tokenizer: str) -> Subject:
    if tokenizer.lstrip().startswith("{"):
        return subject_of_text(tokenizer)
    return _from_hub(tokenizer) if tokenizer.startswith("hub:") else _read(tokenizer)


def _read(name: str) -> Subject:
    return locate_one(name).read(lambda _: None)


_from_hub = lru_cache(maxsize=4)(_read)  # a local file may change between calls
