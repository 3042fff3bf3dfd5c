"""New cases: from a tokenizer and a request, or from a finding."""

import hashlib
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from tokparity.cases import terse
from tokparity.cases.editor import Answer, CaseEditor, NewCase
from tokparity.cases.expectation import to_expectation
from tokparity.cases.model import ID_PATTERN, Case, spell
from tokparity.cases.recording import NoAnswerError, Recorder, answer_to, keeping_to
from tokparity.core.batch import Subject
from tokparity.core.compare import compare
from tokparity.core.errors import TokparityError
from tokparity.core.fields import Fields
from tokparity.core.notices import Notify
from tokparity.core.protocol import ENCODING, ENCODING_FIELDS, Outcome, Request
from tokparity.core.redaction import without_secrets
from tokparity.core.report import Finding, Report
from tokparity.core.visible import quoted
from tokparity.core.words import listed
from tokparity.core.xfail import ways_in, ways_to_fail
from tokparity.files.subjects import Location, locate_one
from tokparity.files.yaml_io import YamlFile, dump_yaml

_ID_WORDS = 4


class Added(NamedTuple):
    id: str
    is_new: bool  # false if the file had this case already


def add_case(
    editor: CaseEditor,
    location: Location,
    request: Request,
    labels: dict[str, str],
    recorder: Recorder,
) -> Added:
    """`labels` may give the case's `id`, `note`, `source` and `xfail`."""
    tokenizer, subject = tokenizer_for(editor, location, recorder.notify)
    case = {"id": _id_for(tokenizer, request), **labels, **spell(request)}
    try:
        new = recorded(case, tokenizer, subject, recorder)
    except NoAnswerError as error:
        raise TokparityError(f"there is nothing to record: {error}.") from None
    (added,) = add_all(editor, [new])
    if added.is_new and added.id != labels.get("id", added.id):
        raise TokparityError(f"{editor.path} has another case named {case['id']}. Choose a new id.")
    return added


def tokenizer_for(
    editor: CaseEditor, location: Location, notify: Notify
) -> tuple[dict[str, str], Subject]:
    """As the case file names it, and as it is. One that has changed takes no more cases."""
    tokenizer = {"tokenizer": _as_written_in(editor.path, location)}
    group = editor.group_with(tokenizer)
    return tokenizer, group.subject(notify) if group else location.read(notify)


def recorded(
    case: dict[str, Any], tokenizer: dict[str, str], subject: Subject, recorder: Recorder
) -> NewCase:
    narrowed = keeping_to(recorder.fields, _parsed(case))
    case = case | {"fields": narrowed.fields} if narrowed.fields else case
    return NewCase(
        tokenizer, case, answer_to(narrowed, subject, recorder.reference), subject.sha256
    )


def promoted(
    editor: CaseEditor, finding: Finding, report: Report, model: str, fields: Fields, xfail: str
) -> NewCase:
    """The witness and the reference's answer come from the report, so nothing is run.

    The case names `model`, if there is one, in the place of the finding's own file.
    """
    case = {"id": _slug(finding.id), "note": finding.summary, **spell(finding.request)}
    case.pop("tokenizer", None)
    if finding.history:
        case["after"] = [spell(request) for request in finding.history]
    expected = finding.expected
    if fields and finding.request.op in ENCODING:
        case["fields"] = keeping_to(fields, _parsed(case)).fields or ()
        left_out = set(ENCODING_FIELDS).difference(case["fields"])
        kept = {name: it for name, it in expected.value.items() if name not in left_out}
        expected = Outcome(expected.kind, kept)
        if finding.field in left_out:
            raise TokparityError(
                f"{finding.id} shows in {finding.field}, which --fields leaves out. Add it."
            )
    if xfail:
        case["xfail"] = _xfail(xfail, finding, expected)
    names = {
        pairing.reference.spec: f"{pairing.reference.name} {pairing.reference.version}"
        for pairing in report.pairings
    }
    expect = to_expectation(finding.request.op, expected)
    answer = Answer(expect, names.get(finding.reference, finding.reference))
    if not model:
        return NewCase(_tokenizer_of(finding), case, answer)
    tokenizer = {"tokenizer": _as_written_in(editor.path, locate_one(model))}
    sha256 = next((file.sha256 for file in report.files if file.name == model), "")
    group = editor.group_with(tokenizer)
    if group and sha256 and group.group.sha256 not in ("", sha256):
        raise TokparityError(
            f"the run had another {model} than the cases in {editor.path} were recorded on. "
            "Run again, or record those again with `tokparity case record --update`."
        )
    return NewCase(tokenizer, case, answer, sha256)


def add_all(editor: CaseEditor, cases: Sequence[NewCase]) -> list[Added]:
    """But for those that the file has already. An id that is taken gets a number."""
    taken = {case.id for group in editor.groups for case in group.group.cases}
    asked: dict[bytes, dict[bytes, str]] = {}  # for each group, the ids by what they ask
    added, fresh = [], []
    for new in cases:
        if new.group_key not in asked:
            group = editor.group_with(new.tokenizer)
            old = group.group.cases if group else ()
            asked[new.group_key] = {_question(case): case.id for case in reversed(old)}
        case, ids = _parsed(new.case), asked[new.group_key]
        if is_new := (question := _question(case)) not in ids:
            candidates = chain([case.id], (f"{case.id}-{number}" for number in count(2)))
            ids[question] = next(id_ for id_ in candidates if id_ not in taken)
            taken.add(ids[question])
            fresh.append(new._replace(case=new.case | {"id": ids[question]}))
        added.append(Added(ids[question], is_new))
    editor.add(fresh)
    return added


def find_finding(report: Report, id_: str, target: str | None = None) -> Finding:
    """By its id, or by a start of it that no other shares. Targets may share an id."""
    findings = [f for f in report.findings if not target or f.target == without_secrets(target)]
    if target and not findings:
        raise TokparityError(f"the report has no finding about {quoted(target)}. Check --target.")
    exact = [each for finding in findings for each in finding.apart() if each.id == id_]
    matches = exact or [finding for finding in findings if finding.id.startswith(id_)]
    if len({finding.id for finding in matches}) == 1:
        if len(targets := dict.fromkeys(finding.target for finding in matches)) == 1:
            return min(matches, key=lambda finding: finding.status != "new")
        raise TokparityError(
            f"several targets have {matches[0].id}. Choose with --target: {', '.join(targets)}."
        )
    ids = listed(list(dict.fromkeys(finding.id for finding in matches or findings)), 40)
    problem = "several findings start with" if matches else "the report has no finding"
    cure = f"Choose from: {ids}." if ids else "It has none at all; name another with --report."
    raise TokparityError(f"{problem} {quoted(id_)}. {cure}")


def _tokenizer_of(finding: Finding) -> dict[str, Any]:
    """Readable where that is safe, and else the exact text."""
    if finding.reduced and not finding.needs_exact_text:
        with suppress(TokparityError, RecursionError):  # nested more deeply than YAML may be
            if content := terse.to_inline(finding.tokenizer):
                return dict(YamlFile(dump_yaml({"tokenizer": content}), "").root.value)
    return {"tokenizer_text": finding.tokenizer}


def _xfail(reason: str, finding: Finding, expected: Outcome) -> str | dict[str, Any]:
    """It covers the ways in which the finding's own answer is wrong, and no others."""
    ways = ways_in(compare(finding.request, expected, finding.actual))
    is_usual = ways == [ways_to_fail(finding.request.op)[0]]
    return reason if is_usual else {"reason": reason, "in": ways}


def _question(case: Case) -> bytes:
    requests = [question.request for question in (*case.after, case)]
    return msgspec.json.encode(requests, order="deterministic")


def _parsed(case: dict[str, Any]) -> Case:
    if not re.fullmatch(ID_PATTERN, case["id"]):
        raise TokparityError(
            f"{quoted(case['id'])} cannot be an id. Use letters, digits, and - _ . after the first."
        )
    try:
        return msgspec.json.decode(msgspec.json.encode(case), type=Case)
    except UnicodeEncodeError:
        raise TokparityError("an argument is not UTF-8. Check your terminal's encoding.") from None
    except msgspec.ValidationError as error:
        raise TokparityError(f"this cannot be a case: {error}") from None


def _as_written_in(case_file: Path, location: Location) -> str:
    if location.kind in ("hub", "fixture") or not location.path:
        return location.name
    try:
        # The file itself may be a link into a cache, so only the folders are resolved.
        tokenizer = location.path.parent.resolve() / location.path.name
        return Path(os.path.relpath(tokenizer, case_file.parent.resolve())).as_posix()
    except ValueError:  # on another drive
        return location.path.as_posix()


def _id_for(tokenizer: dict[str, str], request: Request) -> str:
    """`hello-world-3f2a1c`: a few of the text's words, and a hash that tells it from the rest."""
    words = re.findall(r"[a-z0-9]{1,12}", str(request.text or "").lower())[:_ID_WORDS]
    digest = hashlib.sha256(ascii((tokenizer, spell(request))).encode()).hexdigest()[:6]
    return "-".join([*(words or [request.op]), digest])


def _slug(text: str) -> str:
    return re.sub(r"[^A-Za-z0-9_.-]+", "-", text).strip("-_.") or "finding"
