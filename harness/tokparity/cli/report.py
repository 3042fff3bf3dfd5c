"""`tokparity report`: what can be done with a report once a run has written it."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tokparity.core.errors import TokparityError
from tokparity.core.notices import notify
from tokparity.core.places import LATEST_REPORT

app = typer.Typer(
    no_args_is_help=True, rich_markup_mode=None, help="Show, compare and merge reports."
)

_REPORT = "A report.json, or its folder."


class View(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    HTML = "html"
    JUNIT = "junit"
    TABLE = "table"
    RULES = "rules"


class ChangesView(StrEnum):
    TEXT = "text"
    JSON = "json"


@app.command()
def show(
    report: Annotated[Path, typer.Argument(help=_REPORT)] = LATEST_REPORT,
    view: Annotated[View, typer.Option("--format", help="The view to print.")] = View.TEXT,
    as_list: Annotated[bool, typer.Option("--list", help="Each finding on a line.")] = False,
    finding: Annotated[
        str | None, typer.Option(metavar="ID", help="This finding, in full.")
    ] = None,
    model: Annotated[
        str | None, typer.Option(metavar="NAME", help="List those met on this model.")
    ] = None,
    target: Annotated[str | None, typer.Option(metavar="T", help="List this target's.")] = None,
    status: Annotated[
        str | None, typer.Option(metavar="S", help="List the new, known, fixed or stale.")
    ] = None,
    stage: Annotated[
        str | None, typer.Option(metavar="S", help="List those of a stage, such as normalizer.")
    ] = None,
    impact: Annotated[
        str | None, typer.Option(metavar="I", help="List those of an impact, such as dies.")
    ] = None,
) -> None:
    """Print one view of a report, a list of its findings, or one finding."""
    from msgspec.structs import replace

    from tokparity.cases.authoring import find_finding
    from tokparity.reports import junit, markdown, page, rules_as_text, terminal
    from tokparity.reports.selection import select
    from tokparity.reports.store import read_report

    data, directory = read_report(report), report if report.is_dir() else report.parent
    filters = {"model": model, "target": target, "status": status, "stage": stage, "impact": impact}
    if as_list or any(value is not None for value in (finding, *filters.values())):
        if view is not View.TEXT:
            raise TokparityError("findings are listed and printed as text. Leave out --format.")
        chosen = select(data, filters)
        if finding is None:
            _print(terminal.as_list(chosen))
        else:
            one = find_finding(replace(data, findings=chosen or data.findings), finding)
            one = next((f for f in chosen if (f.id, f.target) == (one.id, one.target)), one)
            _print(terminal.in_full(one, data, directory) if chosen else terminal.as_list([]))
        return
    match view:
        case View.TEXT:
            _print(terminal.summary(data, directory))
        case View.HTML:
            _print(page.render(data, directory))
        case View.JUNIT:
            _print(junit.render(data))
        case View.MARKDOWN:
            _print(markdown.render(data))
        case View.TABLE:
            _print(markdown.render_table(data))
        case View.RULES:
            _print(rules_as_text.as_scoreboard(data))


@app.command()
def script(
    finding: Annotated[str, typer.Argument(metavar="ID", help="A finding's id, or its start.")],
    report: Annotated[Path, typer.Option(help=_REPORT)] = LATEST_REPORT,
    target: Annotated[
        str | None, typer.Option(metavar="T", help="Whose finding, if several targets have the id.")
    ] = None,
    example: Annotated[
        bool, typer.Option("--example", help="Use your model, and not the toy witness.")
    ] = False,
) -> None:
    """Print a finding as a standalone Python script, for a bug report."""
    from tokparity.cases.authoring import find_finding
    from tokparity.reports.script import render
    from tokparity.reports.store import read_report

    data = read_report(report)
    _print(render(data, find_finding(data, finding, target), example=example))


@app.command()
def compare(
    old: Annotated[Path, typer.Argument(help=_REPORT)],
    new: Annotated[Path, typer.Argument(help=_REPORT)],
    targets: Annotated[
        list[str] | None,
        typer.Option("--target", help="A py: or cmd: target or reference that a replay may start."),
    ] = None,
    replay: Annotated[
        bool, typer.Option(help="Replay the witnesses that NEW says nothing about.")
    ] = True,
    view: Annotated[ChangesView, typer.Option("--format")] = ChangesView.TEXT,
) -> None:
    """List new, fixed and lasting findings, and changed versions.

    A finding is fixed only if its witness was replayed and passed.
    """
    import msgspec

    from tokparity.reports.changes import changes_between
    from tokparity.reports.replay import replay_missed
    from tokparity.reports.store import read_report
    from tokparity.reports.terminal import describe_changes

    before, after = read_report(old), read_report(new)
    replayed = replay_missed(before, after, targets or (), notify) if replay else {}
    changes = changes_between(before, after, replayed)
    if view is ChangesView.JSON:
        _print(msgspec.json.format(msgspec.json.encode(changes)).decode())
    else:
        _print(describe_changes(changes))


@app.command()
def merge(
    reports: Annotated[list[Path], typer.Argument(help="Each a report.json, or its folder.")],
    out: Annotated[Path, typer.Option(help="The folder for the merged report.")] = LATEST_REPORT,
    baseline: Annotated[
        Path | None, typer.Option(help="An earlier report, for the changes and the trend.")
    ] = None,
) -> None:
    """Make one report of shards, or of several runs. Exits as a run does."""
    from tokparity.reports.merge import merge as merge_reports
    from tokparity.reports.store import read_report, write_report
    from tokparity.reports.terminal import summary

    merged = merge_reports([read_report(path) for path in reports])
    write_report(merged, out, read_report(baseline) if baseline else None)
    _print(summary(merged, out))
    raise typer.Exit(merged.exit_code)


def _print(text: str) -> None:
    """As UTF-8 whatever the locale, since the output is often a file that says so."""
    typer.echo(text.rstrip("\n").encode())
