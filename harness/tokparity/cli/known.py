"""`tokparity known`: keeping a list of known differences true."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from tokparity.core.errors import TokparityError
from tokparity.core.places import LATEST_REPORT
from tokparity.core.visible import visible

app = typer.Typer(
    no_args_is_help=True, rich_markup_mode=None, help="Accept findings, and record fixes."
)

_WAIVERS_SHOWN = 12
_Report = Annotated[Path, typer.Argument(help="A report.json, or its folder.")]


@app.command()
def accept(
    report: _Report = LATEST_REPORT,
    *,
    into: Annotated[Path, typer.Option(metavar="FILE", help="The list; it is made if need be.")],
    reason: Annotated[str, typer.Option(help="Why these differences may stay.")],
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="ID", help="Just this finding, with its variants. Repeatable."),
    ] = None,
) -> None:
    """List a run's new findings as known, so that only others fail the next run."""
    from tokparity.core.words import command, count
    from tokparity.findings.accepting import Editor
    from tokparity.findings.diagnosis.summary import describe_unchecked
    from tokparity.findings.known import pins_path
    from tokparity.findings.waiver import Waiver
    from tokparity.reports.store import read_report

    data = read_report(report)
    new = [finding for finding in data.findings if finding.status == "new"]
    ids = dict.fromkeys(finding.id for finding in new)
    if missing := [id_ for id_ in only or () if id_ not in ids]:
        raise TokparityError(
            f"{missing[0]} is no new finding in {report}. The new ones: {', '.join(ids) or 'none'}."
        )
    chosen = [each for finding in new if finding.id in (only or ids) for each in finding.apart()]
    editor = Editor(into)
    if not only:  # or else that run would still fail, on its fixes
        editor.prune(data)
    added = editor.accept(data, chosen, reason)
    editor.save()
    waivers = [cause for cause in added if isinstance(cause, Waiver)]
    kinds = f"{count(len(added) - len(waivers), 'deviation')} and {count(len(waivers), 'waiver')}"
    lines = [f"Added {kinds} to {into}, for {count(len(only or ids), 'finding')}."]
    if waivers:
        lines.append("From now on, only the pinned answers check for these, the widest first:")
        widest = sorted(waivers, key=lambda waiver: waiver.narrowness)[:_WAIVERS_SHOWN]
        lines += (f"  {describe_unchecked(waiver)}" for waiver in widest)
        if rest := len(waivers) - len(widest):
            lines.append(f"  … and {count(rest, 'narrower waiver')}, which the list has")
    if pins_path(into).exists():
        lines.append(f"The pins are in {pins_path(into)}. Keep that file beside the list.")
    if any(pairing.has(f) and not pairing.pins for pairing in data.pairings for f in chosen):
        upgrade = command("known", "upgrade", into, "--target", chosen[0].target)
        lines.append(f"That run ended before it recorded pins. To record them, run `{upgrade}`.")
    if any(f.is_stale and Path(f.known_in).resolve() != into.resolve() for f in data.findings):
        prune = command("known", "prune", report)
        lines.append(f"Another list has fixes to record. For those, run `{prune}`.")
    if added:
        lines.append(f"To use the list, add `--known {shlex.quote(str(into))}` to that run.")
    print("\n".join(map(visible, lines)))


@app.command()
def prune(report: _Report = LATEST_REPORT) -> None:
    """Record what a run found fixed: take its entries out of their lists, and update the pins."""
    from tokparity.findings.accepting import Editor
    from tokparity.reports.store import read_report

    data = read_report(report)
    stale = [finding for finding in data.findings if finding.is_stale]
    for path in dict.fromkeys(finding.known_in for finding in stale):
        editor = Editor(Path(path))
        editor.prune(data)
        editor.save()
    for finding in stale:
        what = f"Removed {finding.id} from" if finding.acceptance else "Updated the pins of"
        print(visible(f"{what} {finding.known_in}."))
    if not stale:
        print(visible(f"Nothing to prune: the run in {report} found nothing fixed."))


@app.command()
def upgrade(
    path: Annotated[Path, typer.Argument(metavar="FILE", help="A list of known differences.")],
    target: Annotated[
        list[str], typer.Option(metavar="T", help="Whose answers to pin. Repeatable.")
    ],
    reference: Annotated[
        str | None, typer.Option(metavar="T", help="As for `tokparity run`.")
    ] = None,
) -> None:
    """Write a list in the present format, and record the pins that its entries lack."""
    from tokparity.cli.progress import ProgressDisplay
    from tokparity.core.words import count
    from tokparity.engine.options import Options
    from tokparity.engine.run import run
    from tokparity.findings.accepting import Editor

    options = Options(targets=target, reference=reference, known=[path], seconds=0)
    with ProgressDisplay(None) as display:
        report = run(options, display)
    if report.interrupted or not report.pairings:
        why = report.not_run[0].why if report.not_run else "it was interrupted."
        raise TokparityError(f"{path} was left as it is: {why}")
    editor = Editor(path)
    pinned = sum(editor.pin(pairing, with_changes=False) for pairing in report.pairings)
    editor.save()
    print(
        visible(
            f"{path} has format 2, with pins for {count(pinned, 'more entry', 'more entries')}."
        )
    )
