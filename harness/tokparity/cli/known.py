"""`tokparity known`: keeping a list of known differences true."""

from pathlib import Path
from typing import Annotated

import typer

from tokparity.core.errors import TokparityError
from tokparity.core.visible import visible

app = typer.Typer(
    no_args_is_help=True, rich_markup_mode=None, help="Accept findings, and prune fixed ones."
)

_Report = Annotated[Path, typer.Argument(help="A report.json, or its folder.")]
_LATEST = Path("reports/latest")


@app.command()
def accept(
    report: _Report = _LATEST,
    *,
    into: Annotated[Path, typer.Option(metavar="FILE", help="The list; it is made if need be.")],
    reason: Annotated[str, typer.Option(help="Why these differences may stay.")],
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="ID", help="Just this finding, with its variants. Repeatable."),
    ] = None,
) -> None:
    """List a run's new findings as known, so that only others fail the next run."""
    from tokparity.core.words import count
    from tokparity.findings import accepting
    from tokparity.reports.store import read_report

    data = read_report(report)
    new = {finding.id: finding for finding in data.findings if finding.status == "new"}
    if missing := [id_ for id_ in only or () if id_ not in new]:
        raise TokparityError(
            f"{missing[0]} is no new finding in {report}. The new ones: {', '.join(new) or 'none'}."
        )
    chosen = [each for id_ in dict.fromkeys(only or new) for each in new[id_].apart()]
    narrow = [finding for finding in chosen if finding.reduced and finding.confirmed]
    added = accepting.accept(data, narrow, into, reason)
    print(visible(f"Added {count(len(added), 'known difference')} to {into}."))
    if added:
        print(visible(f"Use them with `tokparity run --known {into}`."))
    if vague := [finding.id for finding in chosen if finding not in narrow]:
        print(
            visible(f"Left out {', '.join(vague)}: not reduced to a confirmed trigger. "),
            "Run again with --known, so that they get the time.",
        )
        raise typer.Exit(1)


@app.command()
def prune(report: _Report = _LATEST) -> None:
    """Take the entries that a run found stale out of the files that list them."""
    from tokparity.findings import accepting
    from tokparity.reports.store import read_report

    pruned = accepting.prune(read_report(report))
    for finding in pruned:
        print(visible(f"Removed {finding.id} from {finding.known_in}."))
    if not pruned:
        print("Nothing to prune: no entry that is still listed was stale in that run.")
