"""Recording the most telling requests about one model, as cases."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import PurePath

import msgspec

from tokparity.cases.authoring import Added, add_all, recorded, tokenizer_for
from tokparity.cases.editor import CaseEditor, NewCase
from tokparity.cases.expectation import to_outcome
from tokparity.cases.model import Case, spell
from tokparity.cases.recording import NoAnswerError, Recorder
from tokparity.cases.replay import CaseRunner
from tokparity.core.batch import Recording, Subject
from tokparity.core.errors import TokparityError
from tokparity.core.protocol import Request
from tokparity.core.side_by_side import describe_outcome
from tokparity.files.reading import FILE_NAME
from tokparity.files.subjects import Location
from tokparity.generate.telling import telling_requests

_PATIENCE = 5000  # requests in a row that give no case
_ID_CHARACTERS = 48


def generate(
    editor: CaseEditor,
    location: Location,
    count: int,
    recorder: Recorder,
    target: CaseRunner | None,
) -> list[Added]:
    """With a `target`, only what it can be asked. Its answers play no part."""
    tokenizer, subject = tokenizer_for(editor, location, recorder.notify)
    for side in filter(None, (recorder.reference, target)):
        _, loaded = side.answer(subject, Case(id="load", op="load"))
        if loaded.kind != "value":
            raise TokparityError(
                f"given {subject.name}, {side.name(subject)} {describe_outcome(loaded)}. "
                "`tokparity lint` tells what is wrong with a file."
            )
    cases = _cases(tokenizer, subject, _short_name(location), recorder, target)
    return add_all(editor, list(islice(cases, count)))


def _cases(
    tokenizer: dict[str, str],
    subject: Subject,
    model: str,
    recorder: Recorder,
    target: CaseRunner | None,
) -> Iterator[NewCase]:
    seen, names, misses = set[bytes](), Counter[str](), 0
    for about, request in telling_requests(subject.text):
        if (misses := misses + 1) > _PATIENCE:
            raise TokparityError(
                f"there are only {names.total():,} such cases for {subject.name}. "
                "Ask for fewer with --count, or for more --fields."
            )
        question = _question(request)
        if question in seen or not recorder.fields.asks(request):
            continue
        seen.add(question)
        try:
            new = recorded({"id": "new", **spell(request)}, tokenizer, subject, recorder)
        except NoAnswerError as error:
            if not names:  # it is plain text, so no other encoding would fare better
                raise TokparityError(f"there is nothing to record: {error}.") from None
            continue
        if target is None or _can_be_asked(target, subject, new):
            name = f"{model}.{_slug(about)}"
            names[name] += 1
            misses = 0
            yield new._replace(case=new.case | {"id": name + f".{names[name]}" * (names[name] > 1)})


def _question(request: Request) -> bytes:
    """Two that differ only in their fields are one."""
    return msgspec.json.encode(msgspec.structs.replace(request, fields=None), order="deterministic")


def _can_be_asked(target: CaseRunner, subject: Subject, new: NewCase) -> bool:
    case = msgspec.convert(new.case, Case)
    recording = Recording(case.id, "", to_outcome(case.request.op, new.answer.expect))
    _, _, actual, verdict, _ = target.replay(subject, case, recording)
    has_fields = actual.kind != "value" or actual.value.keys() >= {*(case.fields or ())}
    return verdict != "unsupported" and has_fields


def _short_name(location: Location) -> str:
    """Ids are unique among the files that are checked together, so each starts with its model."""
    path = location.path or PurePath(location.name.removeprefix("hub:").partition("@")[0])
    name = path.parent.name if path.name == FILE_NAME else path.name.removesuffix(".json")
    return _slug(name) or "model"


def _slug(text: str) -> str:
    return "-".join(re.findall(r"[A-Za-z0-9]+", text))[:_ID_CHARACTERS].rstrip("-")
