"""`tokparity targets bisect`: the release in which a case or a finding changed."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from tokparity.core.errors import TokparityError
from tokparity.core.notices import notify
from tokparity.core.places import LATEST_REPORT
from tokparity.core.visible import quoted, visible

if TYPE_CHECKING:
    from tokparity.core.protocol import Outcome, Request


class _Question(NamedTuple):
    request: "Request"
    expected: "Outcome | None"  # what the reference answered
    ask: "Callable[[str], Outcome]"  # given a target


def bisect(
    name: Annotated[str, typer.Argument(help="A shipped target, such as tokenizers.")],
    case: Annotated[
        str | None, typer.Option(metavar="FILE[::ID]", help="The case to ask each release.")
    ] = None,
    finding: Annotated[
        str | None, typer.Option(metavar="ID", help="Or the finding whose witness to ask.")
    ] = None,
    report: Annotated[
        Path, typer.Option(metavar="PATH", help="The finding's run: its folder or report.json.")
    ] = LATEST_REPORT,
    first: Annotated[
        str | None, typer.Option("--from", metavar="VERSION", help="By default, the oldest.")
    ] = None,
    last: Annotated[
        str | None, typer.Option("--to", metavar="VERSION", help="By default, the newest.")
    ] = None,
) -> None:
    """Find the first release in which the answer to a case or a finding changed.

    Exits with 0 if there is one, and with 1 if the oldest and the newest answer alike.
    """
    from tokparity.core.compare import compare
    from tokparity.core.requests import describe_request
    from tokparity.core.side_by_side import line_up
    from tokparity.core.words import clip
    from tokparity.targets import bisecting
    from tokparity.targets.registry import released
    from tokparity.targets.releases import releases_of

    if bool(case) == bool(finding):
        raise TokparityError("give one of --case FILE[::ID] and --finding ID.")
    if "==" in name:
        raise TokparityError("name the target without a version. --from and --to take versions.")
    implementation = released(name)
    question = _of_case(case) if case else _of_finding(finding or "", report, name)
    releases = releases_of(implementation)
    if not first and implementation.oldest in releases:
        first = implementation.oldest
    found = bisecting.bisect(
        bisecting.between(releases, first, None if last == "latest" else last),
        question.request,
        lambda version: question.ask(f"{name}=={version}"),
        notify,
    )

    before, after = found.before, found.after
    if found.has_changed:
        lines = [f"The answer changed in {name} {after.version}, after {before.version}."]
    else:
        lines = [f"{name} {before.version} and {after.version} answer alike."]
    field = compare(question.request, before.outcome, after.outcome).field
    sides = line_up(before.outcome, after.outcome, field).lines(before.version, after.version)
    lines += [f"  {line}" for line in (clip(describe_request(question.request), 300), *sides)]
    if expected := question.expected:
        right = [
            answer.version
            for answer in (before, after)
            if compare(question.request, expected, answer.outcome).verdict
            in ("agreed", "both_refused")
        ]
        lines.append(
            f"The reference's recorded answer is that of {' and '.join(right) or 'neither'}."
        )
    if found.skipped:
        lines.append(f"It may have changed in a skipped release: {', '.join(found.skipped)}.")
    if found.changes_again:
        lines.append(f"It changes again later. To find where, give --from {after.version}.")
    print("\n".join(map(visible, lines)))
    raise typer.Exit(0 if found.has_changed else 1)


def _of_case(argument: str) -> _Question:
    from tokparity.cases.loader import read_case_file
    from tokparity.cases.replay import CaseRunner
    from tokparity.core.words import clip

    path, _, id_ = argument.partition("::")
    cases = list(read_case_file(Path(path), notify).cases())
    chosen = [(group, case) for group, case in cases if id_ in ("", case.id)]
    if len(chosen) != 1:
        problem = f"has no case {quoted(id_)}" if id_ else f"has {len(cases)} cases"
        ids = clip(", ".join(case.id for _, case in cases), 600)
        raise TokparityError(f"{path} {problem}. Name one as FILE::ID, from: {ids}")
    ((group, case),) = chosen
    subject, recording = group.subject(notify), group.recording(case)

    def ask(spec: str) -> "Outcome":
        with CaseRunner(spec, notify) as runner:
            return runner.answer(subject, case)[1]

    return _Question(case.request, recording.outcome if recording else None, ask)


def _of_finding(id_: str, path: Path, name: str) -> _Question:
    from tokparity.cases.authoring import find_finding
    from tokparity.core.protocol import FIELDS, Outcome
    from tokparity.files.against import read_other_file
    from tokparity.files.subjects import locate_one
    from tokparity.findings.comparer import Comparer
    from tokparity.findings.witness import Witness
    from tokparity.reports.store import read_report
    from tokparity.targets.registry import resolve
    from tokparity.targets.shipped import RUNTIMES
    from tokparity.targets.worker import Worker

    report = read_report(path)
    targets = [f.target for f in report.findings_apart if f.id.startswith(id_)]
    own = next((target for target in targets if target.partition("==")[0] == name), None)
    finding = find_finding(report, id_, own or next(iter(targets), None))
    witness = Witness(finding.tokenizer, finding.request, tuple(finding.history))
    expected, subject, against = finding.expected, None, ""
    if (example := finding.example) and (name in RUNTIMES or not finding.tokenizer):
        subject = locate_one(example.model).read(notify)
        if any(f.name == subject.name and f.sha256 != subject.sha256 for f in report.files):
            raise TokparityError(f"{subject.name} has changed since the report. Run again.")
        witness, expected = Witness(subject.text, example.request), example.expected
        against = read_other_file(report.against.name, notify).source if report.against else ""

    def ask(spec: str) -> Outcome:
        with Worker(resolve(spec, notify), against=against) as worker:
            asked = witness.on(worker.introduce(subject).text) if subject else witness
            outcome = Comparer(worker, worker).replay(asked).actual
        if outcome.kind != "value" or finding.field not in FIELDS[witness.request.op]:
            return outcome
        if finding.field not in outcome.value:
            return Outcome("unsupported", message=f"it gives no {finding.field}")
        return Outcome(value={finding.field: outcome.value[finding.field]})

    return _Question(witness.request, expected, ask)
