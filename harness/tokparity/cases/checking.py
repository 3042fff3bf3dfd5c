"""Holding case files to their rules, and an implementation to their recordings."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from tokparity.cases.loader import CaseFile, LoadedGroup, Subjects, read_case_file
from tokparity.cases.mistakes import mistake_in
from tokparity.cases.model import Case
from tokparity.cases.replay import CaseRunner
from tokparity.cases.units import origin_of
from tokparity.core.compare import Comparison
from tokparity.core.errors import TokparityError, UnavailableError
from tokparity.core.notices import Notify
from tokparity.core.report import NotRun
from tokparity.core.requests import describe_request
from tokparity.core.side_by_side import line_up
from tokparity.core.verdict import Ledger, fields_named_by, is_unput, obstacle, weigh_case
from tokparity.core.words import clip, sentence
from tokparity.core.xfail import NOT_SEEN, PASSED

_REQUEST_CHARACTERS = 300


@dataclass
class Checked:
    matched: int = 0
    xfailed: list[str] = field(default_factory=list)  # as expected: each one's place and reason
    differences: list[str] = field(default_factory=list)  # each is several lines, ready to print
    faults: list[str] = field(default_factory=list)  # of the cases: no recording, a repeated id
    unreadable: list[str] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)  # by reason
    unreplayed: Counter[NotRun] = field(default_factory=Counter)  # a side or a file was not there
    ledger: Ledger = field(default_factory=Ledger)
    named: dict[str, None] = field(default_factory=dict)  # the user's own files that had a case


def check_files(
    paths: Iterable[Path], runner: CaseRunner, only: str | None, notify: Notify
) -> Checked:
    """Every file is looked at, whatever is wrong with another. `only` is one case's id."""
    checked = Checked()
    homes: dict[str, Path] = {}
    for path in paths:
        try:
            file = read_case_file(path, notify)
        except TokparityError as error:
            checked.unreadable.append(str(error))
            continue
        subjects = Subjects(notify)
        for group, case in file.cases():
            if only not in (None, case.id):
                continue
            if homes.setdefault(case.id, path) != path:
                checked.faults.append(
                    f"{_place(file, group, case)}: {homes[case.id]} has this id too. Rename one."
                )
            _check_case(checked, file, group, case, runner, subjects)
    return checked


def describe_difference(case: Case, comparison: Comparison, reference: str, target: str) -> str:
    notes = [clip(text, _REQUEST_CHARACTERS) for text in (case.note, case.source) if text]
    return "\n".join([*notes, describe_answers(comparison, reference, target)])


def describe_answers(comparison: Comparison, reference: str, target: str) -> str:
    """What was asked, and both answers around the first item in which they differ."""
    sides = line_up(comparison.expected, comparison.actual, comparison.field)
    request = clip(describe_request(comparison.request), _REQUEST_CHARACTERS)
    return "\n".join([request, *sides.lines(clip(reference, 60), clip(target, 60))])


def _check_case(
    checked: Checked,
    file: CaseFile,
    group: LoadedGroup,
    case: Case,
    runner: CaseRunner,
    subjects: Subjects,
) -> None:
    if not (recording := group.recording(case)):
        unrecorded = f"{_place(file, group, case)}: no recording. Run `tokparity case record`."
        checked.faults.append(mistake_in(file, group, case) or unrecorded)
        return
    origin = origin_of(file.path)
    try:
        subject = subjects.of(group)
        comparison = runner.replay(subject, case, recording)
    except UnavailableError as error:
        checked.unreplayed[NotRun(str(file.path), str(error))] += 1
        return
    checked.named |= dict.fromkeys(filter(None, [origin]))
    xfail = None if runner.is_the_reference else case.expected_failure
    state = xfail and xfail.state(comparison)
    evidence = weigh_case(case.request, comparison, fields_named_by([case.request] * bool(origin)))
    checked.ledger.count(xfail.evidence if xfail else evidence, origin)
    name, place = runner.name(subject), _place(file, group, case)
    if xfail and state == "failed":
        checked.xfailed.append(f"{place}: fails as expected: {sentence(xfail.reason)}")
    elif state == "passed":
        checked.faults.append(f"{place}: {PASSED}")
    elif comparison.verdict == "differed":
        shown = describe_difference(case, comparison, f"recorded ({recording.reference})", name)
        shown += f"\n{xfail.advice(comparison)}" if xfail else ""
        checked.differences.append(f"{place}\n{shown}".replace("\n", "\n  "))
    elif xfail and not is_unput([case.request], comparison):
        checked.skipped[NOT_SEEN] += 1
    elif not is_unput([case.request], comparison):
        checked.matched += 1
    elif origin:
        checked.ledger.owe(origin, f"in the case {case.id}, {obstacle(comparison)}")
    else:
        checked.skipped[f"{name} does not support them"] += 1


def _place(file: CaseFile, group: LoadedGroup, case: Case) -> str:
    return f"{file.path}:{file.line(group, case)}: {case.id}"
