"""`tokparity bench`: the search's power, the gate's worth, and how fast everything runs."""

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
    GATE = "gate"
    SPEED = "speed"
    HARNESS = "harness"


def bench(
    parts: Annotated[
        list[Part] | None,
        typer.Argument(metavar="PART", help="By default, all four."),
    ] = None,
    fault: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Measure only this planted fault. Repeatable."),
    ] = None,
    list_faults: Annotated[
        bool, typer.Option("--list", help="List the planted faults, and measure nothing.")
    ] = False,
    quick: Annotated[
        bool, typer.Option("--quick", help="Fewer faults, less text, shorter runs: rough figures.")
    ] = False,
    corpus: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Time this corpus. Repeatable."),
    ] = None,
    column: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The column or field of a corpus that holds text."),
    ] = None,
    llama: Annotated[
        str | None,
        typer.Option(metavar="TOKENIZER", help="A Llama 2 file for the speed table, or hub:NAME."),
    ] = None,
    large: Annotated[
        str | None,
        typer.Option(
            metavar="TOKENIZER", help="A large file for the harness's table, or hub:NAME."
        ),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", min=0, help="The search's seed.")] = 0,
) -> None:
    """Measure the search and known differences on planted faults, and how fast everything runs.

    Everything takes under an hour. Tables go to standard output, as Markdown.
    """
    from tokparity.bench import documents, overhead, power, speed
    from tokparity.bench.faults import FAULTS
    from tokparity.bench.gate import measures as gate
    from tokparity.bench.in_process import require_the_reference

    if list_faults:
        print(power.listing())
        return
    # Whatever the user named is checked before anything long starts.
    faults = power.named(fault or ())
    llama_file = speed.read(llama, _tell) if llama else None
    if large:
        speed.read(large, _tell)
    wanted = set(parts or ())
    if faults and Part.GATE not in wanted:
        wanted.add(Part.FAULTS)
    wanted = wanted or set(Part)
    if wanted != {Part.SPEED}:
        require_the_reference()
    chosen = faults or (power.one_of_each_stage() if quick else list(FAULTS.values()))
    texts, kinds = list[str](), ""
    if wanted & {Part.SPEED, Part.HARNESS}:
        size = 600_000 if quick else 4_000_000
        texts, kinds = documents.gather(corpus or (), size, _tell, column=column)

    print(
        f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, "
        f"{os.cpu_count()} cores, seed {seed}{', quick' if quick else ''}.",
        flush=True,
    )
    if Part.FAULTS in wanted:
        seconds = 10 if quick else power.SECONDS
        trials = power.measure(chosen, seconds, seed, _tell)
        controls = [] if faults else power.controls(seconds, seed, _tell)
        _show(power.describe(trials, seconds, controls))
    if Part.GATE in wanted:
        extent = gate.QUICK if quick else gate.FULL
        lists = [] if faults else gate.shipped_lists()
        chosen = faults or gate.within_reach(chosen)
        _show(gate.describe(gate.measure(chosen, lists, extent, seed, _tell), extent))
    if Part.SPEED in wanted:
        _show(speed.measure(texts, kinds, llama_file, 2 if quick else 5, _tell))
    if Part.HARNESS in wanted:
        _show(overhead.measure(texts, large, seed, _tell, quick=quick))


def _show(section: str) -> None:
    print(f"\n{section}", flush=True)


def _tell(message: str) -> None:
    print(visible(message), file=sys.stderr)
