"""Reading `report.json`, and writing it with its views. A report is data: nothing in it is run."""

from pathlib import Path

import msgspec

from tokparity.core.errors import TokparityError
from tokparity.core.report import REPORT_FORMAT, Report
from tokparity.core.runs import runs_of
from tokparity.core.verdict import sealed
from tokparity.files.writing import write_atomically
from tokparity.reports import junit, markdown, page
from tokparity.reports.changes import changes_between, history_after


class _Header(msgspec.Struct):
    format: int


def read_report(path: Path) -> Report:
    """`path` is a `report.json`, or the folder that holds one."""
    if path.is_dir():
        path /= "report.json"
    try:
        text = path.read_bytes().decode("utf-8-sig")
        if (found := msgspec.json.decode(text, type=_Header).format) != REPORT_FORMAT:
            raise TokparityError(
                f"{path} has report format {found}, and this tokparity reads format "
                f"{REPORT_FORMAT}. Upgrade tokparity."
            )
        return _judged(msgspec.json.decode(text, type=Report))
    except OSError as error:
        problem = f"cannot read the report {path}: {error.strerror}"
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        problem = f"{path} is not a tokparity report: {error}"
    raise TokparityError(f"{problem}. Name a report.json that `tokparity run` wrote.")


def _judged(report: Report) -> Report:
    """A report from before the verdict asked for evidence may claim a PASS that has none."""
    if report.runs or not report.complete:
        return report
    judged = sealed(msgspec.structs.replace(report, runs=runs_of(report)))
    return report if judged.complete else judged


def write_report(report: Report, directory: Path, baseline: Report | None = None) -> None:
    """Write `report.json` and every view. A baseline fills in the report's changes and history."""
    if baseline is not None:
        report.changes, report.history = changes_between(baseline, report), history_after(baseline)
    # The data first: the views can always be drawn again from it.
    data = msgspec.json.format(msgspec.json.encode(report), indent=1)
    write_atomically(directory / "report.json", data + b"\n")
    write_atomically(directory / "report.md", markdown.render(report))
    write_atomically(directory / "report.html", page.render(report, directory))
    write_atomically(directory / "junit.xml", junit.render(report))
