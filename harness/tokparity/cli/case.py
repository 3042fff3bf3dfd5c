"""`tokparity case`: write regression cases, and keep their recordings true."""

import sys
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tokparity.cli.typed_request import (
    Escapes,
    Ids,
    Reference,
    SecondText,
    Text,
    Tokenizer,
    typed_request,
)
from tokparity.core.errors import TokparityError
from tokparity.core.notices import notify
from tokparity.core.places import CASE_FOLDER, LATEST_REPORT
from tokparity.core.visible import visible_lines

if TYPE_CHECKING:
    from tokparity.cases.authoring import Added
    from tokparity.cases.editor import CaseEditor

app = typer.Typer(
    help="Add, generate, record, check and export regression cases.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

_REGRESSIONS = CASE_FOLDER / "regressions.yaml"

To = Annotated[Path, typer.Option(metavar="FILE", help="The case file, created if need be.")]
OnlyFields = Annotated[
    list[str] | None,
    typer.Option("--fields", metavar="NAMES", help="Record only these: ids, or ids,offsets."),
]
Xfail = Annotated[
    str, typer.Option(metavar="REASON", help="Mark it as an expected failure, for this reason.")
]
Paths = Annotated[
    list[Path] | None,
    typer.Argument(metavar="PATH", help="Case files or folders.  [default: cases]"),
]


@app.command()
def add(
    tokenizer: Tokenizer,
    text: Text = None,
    pair: SecondText = None,
    ids: Ids = None,
    escapes: Escapes = False,
    id_: Annotated[
        str, typer.Option("--id", metavar="ID", help="By default, made from the text.")
    ] = "",
    note: Annotated[str, typer.Option(metavar="TEXT", help="What the case shows.")] = "",
    source: Annotated[str, typer.Option(metavar="URL", help="The bug report.")] = "",
    xfail: Xfail = "",
    fields: OnlyFields = None,
    to: To = _REGRESSIONS,
    reference: Reference = None,
) -> None:
    """Add a text, a pair or ids to a case file, with the reference's answer."""
    from tokparity.cases.authoring import add_case
    from tokparity.cases.editor import CaseEditor
    from tokparity.cases.recording import Recorder
    from tokparity.cases.replay import CaseRunner
    from tokparity.core.fields import Fields
    from tokparity.files.subjects import locate_one

    request = typed_request(text, pair, ids, escapes=escapes)
    location = locate_one(tokenizer)
    given = {"id": id_, "note": note, "source": source, "xfail": xfail}
    labels, chosen = {key: v for key, v in given.items() if v}, Fields.parse(fields or ())
    editor = CaseEditor(to, notify, create=True)
    with CaseRunner(reference, notify) as runner:
        recorder = Recorder(runner, notify, fields=chosen)
        _save(editor, [add_case(editor, location, request, labels, recorder)])


@app.command()
def promote(
    findings: Annotated[list[str], typer.Argument(metavar="ID", help="From a run's summary.")],
    report: Annotated[
        Path, typer.Option(metavar="PATH", help="The run's folder, or its report.json.")
    ] = LATEST_REPORT,
    to: To = _REGRESSIONS,
    target: Annotated[
        str | None, typer.Option(metavar="T", help="Whose finding, if several targets have the id.")
    ] = None,
    example: Annotated[
        bool, typer.Option("--example", help="Use your model, and not the toy witness.")
    ] = False,
    xfail: Xfail = "",
    fields: OnlyFields = None,
) -> None:
    """Turn a run's findings into cases, already reduced and recorded."""
    from tokparity.cases import authoring
    from tokparity.cases.editor import CaseEditor
    from tokparity.core.fields import Fields
    from tokparity.reports import examples
    from tokparity.reports.store import read_report

    run, kept = read_report(report), Fields.parse(fields or ())
    editor = CaseEditor(to, notify, create=True)
    chosen = [authoring.find_finding(run, id_, target) for id_ in findings]
    cases = []
    for finding in chosen:
        shown = examples.chosen(finding, is_asked_for=example)
        witness = examples.as_witness(finding, shown) if shown else finding
        model = shown.model if shown else ""
        cases.append(authoring.promoted(editor, witness, run, model, kept, xfail))
    _save(editor, authoring.add_all(editor, cases))


@app.command()
def generate(
    model: Annotated[
        str,
        typer.Argument(metavar="MODEL", help="A file, a folder, hub:owner/name or fixture:NAME."),
    ],
    number: Annotated[
        int, typer.Option("--count", min=1, max=100_000, metavar="N", help="How many cases.")
    ] = 200,
    to: To = CASE_FOLDER / "generated.yaml",
    fields: OnlyFields = None,
    target: Annotated[
        str | None, typer.Option(metavar="T", help="Keep to the calls and arguments that T has.")
    ] = None,
    reference: Reference = None,
) -> None:
    """Record the most telling requests for one model, the best first."""
    from tokparity.cases import generating
    from tokparity.cases.editor import CaseEditor
    from tokparity.cases.recording import Recorder
    from tokparity.cases.replay import CaseRunner
    from tokparity.core.fields import Fields
    from tokparity.core.words import command, count
    from tokparity.files.subjects import locate_one
    from tokparity.files.writing import check_writable

    location, chosen = locate_one(model), Fields.parse(fields or ())
    editor = CaseEditor(to, notify, create=True)
    check_writable(to.parent)
    with CaseRunner(reference, notify) as runner, CaseRunner(target, notify) as other:
        recorder = Recorder(runner, notify, fields=chosen)
        added = generating.generate(editor, location, number, recorder, other if target else None)
    editor.save()
    old = sum(not case.is_new for case in added)
    _print(
        f"{count(len(added) - old, 'case')} added to {to}"
        + f"; it had {old:,} already" * bool(old)
        + ".",
        f"Check an implementation: {command('case', 'check', to, '--target', target or 'puretok')}",
    )


@app.command()
def record(
    paths: Paths = None,
    update: Annotated[
        bool, typer.Option("--update", help="Also replace recordings that are no longer true.")
    ] = False,
    fields: OnlyFields = None,
    reference: Reference = None,
) -> None:
    """Fill in the reference's answer wherever a case has none."""
    from tokparity.cases.editor import CaseEditor
    from tokparity.cases.recording import Recorder
    from tokparity.cases.replay import CaseRunner
    from tokparity.core.fields import Fields
    from tokparity.core.words import count, listed
    from tokparity.lint.inline import slips_in
    from tokparity.lint.linter import Linter

    editors = [CaseEditor(path, notify) for path in _case_files(paths)]
    chosen, written, left = Fields.parse(fields or ()), 0, 0
    with CaseRunner(reference, notify) as runner, Linter(notify) as linter:
        for editor in editors:
            for slip in slips_in(editor.file, linter) if editor.file else ():
                notify(slip)
            recorded = Recorder(runner, notify, update, chosen).record(editor)
            editor.save()
            if update and (recorded.drifted or recorded.rehashed):
                _print("\n".join(editor.diff()))
            drift = "`expect` is not what the reference answers; --update replaces it"
            problems = recorded.unanswered | dict.fromkeys(recorded.drifted * (not update), drift)
            for problem, alike in groupby(problems, problems.__getitem__):
                _print(f"{editor.path}: {listed(list(alike), 3)}: {problem}.")
            written += len(recorded.new) + len(recorded.drifted) * update
            left += len(problems)
    print(f"{count(written, 'case')} recorded" + (f", {left:,} not." if left else "."))
    raise typer.Exit(1 if left else 0)


@app.command()
def check(
    paths: Paths = None,
    target: Annotated[
        str | None,
        typer.Option(metavar="T", help="Who is held to the recordings. By default the reference."),
    ] = None,
    id_: Annotated[str | None, typer.Option("--id", metavar="ID", help="Only this case.")] = None,
) -> None:
    """Validate case files and replay their recordings. Nothing is written.

    Exits with 0 if every case matches, 1 if one does not, and 2 if one could not be replayed.
    """
    from tokparity.cases.checking import check_files
    from tokparity.cases.replay import CaseRunner
    from tokparity.core.verdict import describe_not_run
    from tokparity.core.words import count

    with CaseRunner(target, notify) as runner:
        checked = check_files(_case_files(paths), runner, id_, notify)
    _print(*checked.xfailed, *checked.differences, *checked.faults)
    _print(*(f"{count(number, 'case')} skipped: {why}" for why, number in checked.skipped.items()))
    if checked.matched or checked.differences or checked.xfailed:
        verb = "differed" if target else "drifted"
        totals = f"{count(checked.matched, 'case')} matched, {len(checked.differences):,} {verb}"
        print(
            totals + f", {len(checked.xfailed):,} failed as expected" * bool(checked.xfailed) + "."
        )
    _print(
        *(
            f"{count(n, 'case')} not replayed in {describe_not_run(it)}"
            for it, n in checked.unreplayed.items()
        )
    )
    if checked.differences and not target:
        print("If the reference's new answers are right, run `tokparity case record --update`.")
    if checked.unreadable:
        raise TokparityError("\nerror: ".join(checked.unreadable))
    if checked.differences or checked.faults:
        raise typer.Exit(1)
    if checked.unreplayed:
        print("INCOMPLETE: evidence is missing")
        raise typer.Exit(2)
    if not checked.ledger.rows:
        raise TokparityError(
            f"no case was replayed. Check the paths{' and the id' if id_ else ''}."
        )
    if missing := checked.ledger.missing(target or "the reference", checked.named):
        _print("INCOMPLETE: evidence is missing", *(f"  {describe_not_run(m)}" for m in missing))
        raise typer.Exit(2)


@app.command()
def export(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="PATH", help="Case files or folders.  [default: the bundled]"),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="By default, standard output.")
    ] = None,
    embed: Annotated[
        bool, typer.Option("--embed", help="Put Hub files in it too, and not just their names.")
    ] = False,
) -> None:
    """Write cases as plain JSON, for a test suite in any language."""
    from tokparity.bundle import CASES
    from tokparity.cases.export import export as as_json
    from tokparity.cases.loader import SUFFIXES, find_case_files, read_case_file
    from tokparity.core.words import count
    from tokparity.files.writing import write_atomically

    if out and out.suffix.lower() in SUFFIXES:
        raise TokparityError(f"the export is JSON, and {out} names a case file. Use a *.json name.")
    files = [read_case_file(path, notify) for path in find_case_files(paths or [CASES])]
    if out:
        write_atomically(out, as_json(files, notify, embed=embed))
        total = sum(len([*file.cases()]) for file in files)
        _print(f"{count(total, 'case')} written to {out}.")
    else:
        sys.stdout.buffer.write(as_json(files, notify, embed=embed))


def _save(editor: "CaseEditor", cases: "list[Added]") -> None:
    from tokparity.core.words import sentence

    editor.save()
    if added_lines := [sentence(line) for text in editor.additions for line in text.split("\n")]:
        _print(*added_lines[:40], *["..."] * (len(added_lines) > 40))
        print()
    for case in cases:
        _print(f"{'Added' if case.is_new else 'Already there:'} {editor.path}::{case.id}")


def _case_files(paths: list[Path] | None) -> list[Path]:
    from tokparity.cases.loader import find_case_files

    if not paths and not CASE_FOLDER.is_dir():
        raise TokparityError(
            f"there is no folder `{CASE_FOLDER}` here. Name your case files, or start one with "
            "`tokparity case add`."
        )
    return find_case_files(paths or [CASE_FOLDER])


def _print(*paragraphs: str) -> None:
    for paragraph in paragraphs:
        print(visible_lines(paragraph))
