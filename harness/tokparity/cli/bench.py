"""`tokparity bench`: the search's power, the implementations' speed, and the harness's own."""

import os
import platform
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tokparity.core.visible import visible


class Part(StrEnum):
    FAULTS = "faults"
    SPEED = "speed"
    HARNESS = "harness"


def bench(
    parts: Annotated[
        list[Part] | None,
        typer.Argument(metavar="PART", help="By default, all three."),
    ] = None,
    fault: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Search only for this planted fault. Repeatable."),
    ] = None,
    list_faults: Annotated[
        bool, typer.Option("--list", help="List the planted faults, and measure nothing.")
    ] = False,
    quick: Annotated[
        bool, typer.Option("--quick", help="Fewer faults, less text, shorter runs: rough figures.")
    ] = False,
    corpus: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Time this text or JSON Lines file. Repeatable."),
    ] = None,
    column: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The column or field of a corpus that holds text."),
    ] = None,
    llama: Annotated[
        str | None,
        typer.Option(metavar="TOKENIZER", help="A Llama 2 file for the speed table, or hub:NAME."),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", min=0, help="The search's seed.")] = 0,
) -> None:
    """Measure how well the search finds planted faults, and how fast everything runs.

    Everything takes about half an hour. Tables go to standard output, as Markdown.
    """
    from tokparity.bench import documents, overhead, power, speed
    from tokparity.bench.faults import FAULTS

    if list_faults:
        print(power.listing())
        return
    # Whatever the user named is checked before anything long starts.
    faults = power.named(fault or ())
    llama_file = speed.read(llama, _tell) if llama else None
    wanted = {*(parts or ()), *([Part.FAULTS] if faults else ())} or set(Part)
    texts, kinds = list[str](), ""
    if wanted != {Part.FAULTS}:
        size = 600_000 if quick else 4_000_000
        texts, kinds = documents.gather(corpus or (), size, _tell, column=column)

    print(
        f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, "
        f"{os.cpu_count()} cores, seed {seed}{', quick' if quick else ''}.",
        flush=True,
    )
    if Part.FAULTS in wanted:
        seconds = 10 if quick else power.SECONDS
        chosen = faults or (power.one_of_each_stage() if quick else list(FAULTS.values()))
        trials = power.measure(chosen, seconds, seed, _tell)
        controls = [] if faults else power.controls(seconds, seed, _tell)
        _show(power.describe(trials, seconds, controls))
    if Part.SPEED in wanted:
        _show(speed.measure(texts, kinds, llama_file, 2 if quick else 5, _tell))
    if Part.HARNESS in wanted:
        _show(overhead.measure(texts, seed, _tell, quick=quick))


def _show(section: str) -> None:
    print(f"\n{section}", flush=True)


def _tell(message: str) -> None:
    print(visible(message), file=sys.stderr)
