"""`tokparity run`."""

import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from tokparity.core.errors import TokparityError
from tokparity.core.places import LATEST_REPORT

_TOKENIZERS = (
    "Files, folders or hub:owner/name. With none: the bundled cases and fixtures, and generated "
    "tokenizers."
)
_TARGET = (
    "What to test: puretok (the default), tokenizers==X, a name from `tokparity targets`, "
    "py:MODULE:CLASS or cmd:COMMAND. Repeat it for a matrix."
)


class ProfileName(StrEnum):
    ALL = "all"
    PUBLISHED = "published"


def run(
    tokenizers: Annotated[
        list[str] | None, Argument(metavar="TOKENIZER", help=_TOKENIZERS, show_default=False)
    ] = None,
    target: Annotated[list[str] | None, Option(metavar="T", help=_TARGET)] = None,
    reference: Annotated[
        str | None,
        Option(metavar="T", help="What is taken to be right. Default: tokenizers 0.23.3."),
    ] = None,
    against: Annotated[
        str | None,
        Option(metavar="PATH", help="What the target loads instead: a tokenizer, or a .gguf."),
    ] = None,
    fields: Annotated[
        list[str] | None, Option(metavar="NAMES", help="Compare only these: ids, or ids,offsets.")
    ] = None,
    profile: Annotated[
        ProfileName, Option(help="published: only what published models use of the format.")
    ] = ProfileName.ALL,
    rule: Annotated[
        list[str] | None,
        Option(metavar="ID", help="Run only this rule's or section's cases. Repeatable."),
    ] = None,
    cases: Annotated[
        list[Path] | None, Option(help="YAML cases, a file or a folder, in place of the bundled.")
    ] = None,
    no_cases: Annotated[bool, Option("--no-cases", help="Leave the bundled cases out.")] = False,
    corpus: Annotated[
        list[Path] | None, Option(metavar="FILE", help="Your own text: plain, JSON, CSV, Parquet.")
    ] = None,
    column: Annotated[
        str | None, Option(metavar="NAME", help="The column or field of a corpus that holds text.")
    ] = None,
    seconds: Annotated[
        float | None,
        Option(min=0, metavar="N", help="Search this long (default 45). 0: only cases and corpus."),
    ] = None,
    examples: Annotated[
        int | None,
        Option(min=0, metavar="N", help="Search N examples instead, whatever the time."),
    ] = None,
    sweep: Annotated[
        bool, Option("--sweep", help="Also run every sweep to its end, whatever the budget.")
    ] = False,
    seed: Annotated[int | None, Option(min=0, metavar="N", help="Default: a fresh one.")] = None,
    jobs: Annotated[
        int | None, Option(min=1, metavar="N", help="Default: one for each core, up to 8.")
    ] = None,
    fail_fast: Annotated[
        bool, Option("--fail-fast", help="Stop at the first new finding, once it is reduced.")
    ] = False,
    known: Annotated[
        list[Path] | None,
        Option(help="Known differences: a file, a folder, or `shipped` for tokparity's own."),
    ] = None,
    baseline: Annotated[
        Path | None, Option(help="An earlier report: replay its findings, and show what changed.")
    ] = None,
    shard: Annotated[str | None, Option(metavar="I/N", help="Do share I of N of the work.")] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Run the jobs on this Dask cluster.")
    ] = None,
    timeout: Annotated[
        float, Option(min=0.1, metavar="N", help="Seconds before a small request is a hang.")
    ] = 3.0,
    out: Annotated[Path, Option(metavar="DIR", help="For the report.")] = LATEST_REPORT,
) -> None:
    """Compare implementations with the reference, and report each cause of a difference.

    Exits with 0 for agreement or only known differences, 1 for a new finding or a stale known
    one, and 2 for a wrong call or a run that lacks the evidence for a pass.
    """
    from tokparity.cli.progress import ProgressDisplay
    from tokparity.core.fields import Fields
    from tokparity.engine import interrupts
    from tokparity.engine import run as engine
    from tokparity.engine.options import Options
    from tokparity.files.against import default_target
    from tokparity.files.writing import check_writable
    from tokparity.reports.store import read_report, write_report
    from tokparity.reports.terminal import summary

    if seconds is not None and examples is not None:
        raise TokparityError("--seconds and --examples both bound the search. Give one of them.")
    if column is not None and not corpus:
        raise TokparityError("--column names a column of a corpus. Give the --corpus too.")
    if rule and (
        tokenizers or cases or no_cases or corpus or seconds or examples or sweep or shard
    ):
        raise TokparityError(
            "--rule runs some of the bundled cases, and nothing else. Leave out tokenizers, other "
            "cases, corpora, shards and the search's budget."
        )
    options = Options(
        tokenizers=tokenizers or (),
        targets=target or [default_target(against, reference)],
        reference=reference,
        against=against,
        fields=Fields.parse(fields or ()),
        cases=cases or (() if no_cases else None),
        profile="published" if profile == ProfileName.PUBLISHED else "all",
        rules=rule or (),
        corpora=corpus or (),
        column=column,
        seconds=0 if rule else seconds,
        examples=None if rule else examples,
        sweep=sweep,
        seed=seed,
        jobs=jobs,
        scheduler=scheduler,
        shard=_parse_shard(shard) if shard else None,
        fail_fast=fail_fast,
        known=known or (),
        baseline=read_report(baseline) if baseline else None,
        timeout=timeout,
    )
    check_writable(out)
    with interrupts.held():
        with ProgressDisplay(options.search_seconds) as display:
            report = engine.run(options, display)
        write_report(report, out, options.baseline)
        print(summary(report, out))
    raise typer.Exit(report.exit_code)


def _parse_shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,9})/([0-9]{1,9})", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise TokparityError(f"{text!r} is no shard. Write I/N with I from 1 to N, as in 2/3.")
    return int(match[1]), int(match[2])
