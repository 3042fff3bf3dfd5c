"""Cases as plain JSON, for implementations in other languages to replay by themselves.

Nothing in it is terse: a tokenizer is its exact text, and requests and outcomes are the protocol's.
"""

from collections.abc import Callable, Iterable
from typing import Any

import msgspec

from tokparity.cases.loader import CaseFile, LoadedGroup
from tokparity.cases.model import Case

EXPORT_FORMAT = 1


def export(files: Iterable[CaseFile], notify: Callable[[str], None]) -> bytes:
    groups = [_group(file, group, notify) for file in files for group in file.groups]
    return msgspec.json.encode({"format": EXPORT_FORMAT, "groups": groups}) + b"\n"


def _group(file: CaseFile, group: LoadedGroup, notify: Callable[[str], None]) -> dict[str, Any]:
    """A Hub file is only named: it is large, and has a licence of its own."""
    return {
        "file": file.path.name,
        "note": group.group.note,
        "source": group.group.source,
        "hub": group.tokenizer.name.removeprefix("hub:") if group.needs_hub else None,
        "tokenizer": None if group.needs_hub else group.subject(notify).text,
        "cases": [_case(group, case) for case in group.group.cases],
    }


def _case(group: LoadedGroup, case: Case) -> dict[str, Any]:
    recording = group.recording(case)
    return {
        "id": case.id,
        "note": case.note,
        "source": case.source,
        "after": [question.request for question in case.after],
        "request": case.request,
        "expected": recording and msgspec.structs.asdict(recording.outcome),
        "recorded_by": recording and recording.reference,
    }
