"""One assertion, for people who write their own tests and properties."""

import atexit
import os
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from hypothesis import currently_in_test_context, reject

from tokparity.cases.loader import subject_of_text
from tokparity.core.batch import Batch, Subject
from tokparity.core.errors import TokparityError
from tokparity.core.fields import Fields
from tokparity.core.protocol import ENCODING_FIELDS, Request
from tokparity.core.verdict import Ledger, weigh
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
    if isinstance(known, str | os.PathLike):
        known = [known]
    try:
        f"{text}{pair}".encode()
    except UnicodeEncodeError:
        raise TokparityError("the text has a lone surrogate. No tokenizer takes one.") from None
    chosen = Fields.parse([fields] if isinstance(fields, str) else fields)
    if not set(chosen.names) <= set(ENCODING_FIELDS):
        raise TokparityError("assert_agrees encodes a text. Give it fields such as ids,offsets.")
    checkers = _checkers(target, reference, tuple(map(Path, known)), chosen)
    request = Request("encode", text=text, pair=pair)
    subject = _subject(os.fspath(tokenizer))
    checked, pins = checkers.check(Batch(subject, [request])), checkers.of(subject.format).pins
    if description := describe_new([*checked.findings, *pins.findings]):
        raise AssertionError(description)
    ledger = Ledger(dropped=checked.ledger.dropped)
    ledger.count(weigh([request], checked.comparisons, are_cases=False, is_pinned=False))
    if missing := ledger.missing(target, ledger.count_fields(chosen.names, checked.comparisons)):
        if currently_in_test_context() and not ledger.dropped:
            reject()  # Hypothesis draws another example, and fails if none gives evidence
        raise TokparityError(f"nothing was compared that shows agreement. {missing[0].why}")


@cache
def _checkers(
    target: str, reference: str | None, known: tuple[Path, ...], fields: Fields
) -> Checkers:
    """Workers outlive the call, since a property makes hundreds of them."""
    checkers = Checkers(target, reference, known, fields=fields)
    atexit.register(checkers.close)
    return checkers


def _subject(tokenizer: str) -> Subject:
    if tokenizer.lstrip().startswith("{"):
        return subject_of_text(tokenizer)
    return _from_hub(tokenizer) if tokenizer.startswith("hub:") else _read(tokenizer)


def _read(name: str) -> Subject:
    return locate_one(name).read(lambda _: None)


_from_hub = lru_cache(maxsize=4)(_read)  # a local file may change between calls
