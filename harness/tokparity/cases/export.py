"""Cases as plain JSON, for implementations in other languages to replay by themselves.

Nothing in it is terse: a tokenizer is its exact text, and requests and outcomes are the protocol's.
Each rule, group and case starts a line, so that a diff shows what changed. `vectors/README.md`
describes the keys.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
from msgspec.json import encode

from tokparity.cases.loader import CaseFile, LoadedGroup
from tokparity.cases.model import Case
from tokparity.cases.selection import is_published_case
from tokparity.core.batch import Subject
from tokparity.core.notices import Notify
from tokparity.core.protocol import FIELDS
from tokparity.core.xfail import ways_to_fail
from tokparity.files.hub_pins import pin_of
from tokparity.spec.rules import rules

EXPORT_FORMAT = 1


def export(files: Sequence[CaseFile], notify: Notify, *, embed: bool) -> bytes:
    """A Hub file is only named, unless `embed` is set: it is large, and has its own licence."""
    shown = {group.rule(case) for file in files for group, case in file.cases()}
    texts = (
        encode({id_: {"text": rule.text, "page": rule.page}})[1:-1]
        for id_, rule in rules().items()
        if id_ in shown
    )
    groups = (_group(file, group, notify, embed) for file in files for group in file.groups)
    return b'{"format":%d,"rules":{%b},"groups":[%b]}\n' % (
        EXPORT_FORMAT,
        _lines(texts),
        _lines(groups),
    )


def _lines(items: Iterable[bytes]) -> bytes:
    return b"\n%b\n" % b",\n".join(items)


def _group(file: CaseFile, group: LoadedGroup, notify: Notify, embed: bool) -> bytes:
    head: dict[str, Any] = {
        "file": file.path.name,
        "note": group.group.note,
        "source": group.group.source,
        **dict.fromkeys(("format", "hub", "revision", "sha256", "url", "tokenizer")),
    }
    sha256, subject = group.group.sha256, None
    if embed or not group.needs_hub:
        subject = group.subject(notify)
        head |= {"format": subject.format, "tokenizer": subject.text}
        sha256 = subject.sha256
    if group.needs_hub:
        pin = pin_of(group.tokenizer.name, sha256)
        head |= {"hub": group.tokenizer.name.removeprefix("hub:"), "url": pin.url}
        head |= {"revision": pin.revision, "sha256": pin.sha256}
        head["format"] = head["format"] or pin.format
        if not (embed or (pin.revision and pin.sha256)):
            notify(
                f"{group.tokenizer.name} is not in the Hub's cache as it was recorded, so the "
                "export cannot pin it. Run `tokparity case check` first, or give --embed."
            )
    cases = (
        encode(_case(group, case, None if group.needs_hub else subject))
        for case in group.group.cases
    )
    return b'%b,"cases":[%b]}' % (encode(head)[:-1], _lines(cases))


def _case(group: LoadedGroup, case: Case, subject: Subject | None) -> dict[str, Any]:
    recording, xfail, operation = group.recording(case), case.expected_failure, case.request.op
    recorded = (name for name in FIELDS[operation] if recording and name in recording.outcome.value)
    main = next(recorded, ways_to_fail(operation)[0])
    return {
        "id": case.id,
        "rule": group.rule(case),
        "profile": "published" if is_published_case(subject, case) else "all",
        "main": main,
        "shows": case.shows or main,
        "note": case.note,
        "source": case.source,
        "xfail": xfail and {"reason": xfail.reason, "in": xfail.ways},
        "after": [question.request for question in case.after],
        "request": case.request,
        "expected": recording and msgspec.structs.asdict(recording.outcome),
        "recorded_by": recording and recording.reference,
    }
