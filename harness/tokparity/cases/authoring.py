"""New cases: from a tokenizer and a request, or from a finding."""

import hashlib
import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from tokparity.cases import terse
from tokparity.cases.editor import Answer, CaseEditor
from tokparity.cases.expectation import to_expectation
from tokparity.cases.model import ID_PATTERN, Case, spell
from tokparity.cases.recording import NoAnswerError, answer_to
from tokparity.cases.replay import CaseRunner
from tokparity.core.errors import TokparityError
from tokparity.core.protocol import Request
from tokparity.core.redaction import without_secrets
from tokparity.core.report import Finding, Report
from tokparity.core.visible import quoted
from tokparity.core.words import listed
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
    reference: CaseRunner,
    notify: Callable[[str], None],
) -> Added:
    """`labels` may give the case's `id`, `note` and `source`."""
    tokenizer = {"tokenizer": _as_written_in(editor.path, location)}
    case = {"id": _id_for(tokenizer, request), **labels, **spell(request)}
    try:
        answer = answer_to(_parsed(case), location.read(notify), reference)
    except NoAnswerError as error:
        raise TokparityError(f"there is nothing to record: {error}.") from None
    added = _add(editor, tokenizer, case, answer)
    if added.is_new and added.id != labels.get("id", added.id):
        raise TokparityError(f"{editor.path} has another case named {case['id']}. Choose a new id.")
    return added


def promote(editor: CaseEditor, finding: Finding, report: Report, model: str = "") -> Added:
    """The witness and the reference's answer come from the report, so nothing is run.

    The case names `model`, if there is one, in the place of the finding's own file.
    """
    case = {"id": _slug(finding.id), "note": finding.summary, **spell(finding.request)}
    case.pop("tokenizer", None)
    if finding.history:
        case["after"] = [spell(request) for request in finding.history]
    names = {
        pairing.reference.spec: f"{pairing.reference.name} {pairing.reference.version}"
        for pairing in report.pairings
    }
    expect = to_expectation(finding.request.op, finding.expected)
    answer = Answer(expect, names.get(finding.reference, finding.reference))
    if model:
        tokenizer = {"tokenizer": _as_written_in(editor.path, locate_one(model))}
        return _add(editor, tokenizer, case, answer)
    return _add(editor, _tokenizer_of(finding), case, answer)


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


def _add(
    editor: CaseEditor, tokenizer: dict[str, Any], case: dict[str, Any], answer: Answer
) -> Added:
    new = _parsed(case)
    if group := editor.group_with(tokenizer):
        for old in group.group.cases:
            if (old.request, old.after) == (new.request, new.after):
                return Added(old.id, is_new=False)
    taken = {old.id for group in editor.groups for old in group.group.cases}
    candidates = (new.id, *(f"{new.id}-{number}" for number in range(2, len(taken) + 2)))
    id_ = next(candidate for candidate in candidates if candidate not in taken)
    editor.add(tokenizer, case | {"id": id_}, answer)
    return Added(id_, is_new=True)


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
