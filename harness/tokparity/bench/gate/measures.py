"""The three measures: which trials there are, and their table.

Each planted fault gets one run, which is accepted and serves all three measures. Runs are bounded
by a count of examples, so that the figures do not depend on the machine's load.
"""

import os
import tempfile
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from typing import TypeVar

from tokparity import bundle
from tokparity.bench.faults import FAULTS
from tokparity.bench.faults.fault import Fault
from tokparity.bench.faults.scale import OF_SCALE
from tokparity.bench.gate import planted, shipped
from tokparity.bench.gate.trial import Search, Trial
from tokparity.bench.tables import section, share, table
from tokparity.core.notices import Notify
from tokparity.engine.executors import open_executor

T = TypeVar("T")
U = TypeVar("U")

_MOST_JOBS = 4

ONE_FINDING = "Explains: faults that give one finding"
NAMED = "Explains: faults that an edit expresses, and its deviation names"
SETTLED = f"Settles: accepted faults that pass {planted.FRESH_SEEDS} fresh seeds"
PAIRS = "Hides nothing: second faults that fail the run"
CORRUPTED = "Hides nothing: corrupted components that fail the run"


@dataclass(frozen=True)
class Size:
    examples: int  # in each run
    settling: int  # faults
    pairs: int
    components: int | None = None  # for each list; none: all


FULL = Size(examples=100, settling=30, pairs=60)
QUICK = Size(examples=30, settling=4, pairs=8, components=2)


def shipped_lists() -> list[Path]:
    return sorted(bundle.KNOWN.glob("*.yaml"))


def within_reach(faults: Iterable[Fault]) -> list[Fault]:
    """These runs end before the search gets to its large sizes."""
    return [fault for fault in faults if not any(fault in stage for stage in OF_SCALE)]


def measure(
    faults: Sequence[Fault], lists: Sequence[Path], size: Size, seed: int, notify: Notify
) -> dict[str, list[Trial]]:
    """The trials of each measure."""
    search, jobs = Search(seed, size.examples), min(os.cpu_count() or 1, _MOST_JOBS)
    with tempfile.TemporaryDirectory() as name, open_executor(jobs, None) as (executor, _):
        folder, pool = Path(name), _Pool(executor, notify)
        names = [fault.name for fault in faults]
        runs = pool.map("accepting", partial(planted.accept, folder, search), names)
        found = [name for name, findings in zip(names, runs, strict=True) if findings]
        settling = _shuffled(found, seed)[: size.settling]
        return {
            PAIRS: _pairs(pool, folder, search, found, size.pairs),
            CORRUPTED: _corruptions(pool, search, lists, size.components),
            SETTLED: pool.map("settling", partial(planted.settles, folder, search), settling),
            ONE_FINDING: list(map(planted.is_one_finding, faults, runs)),
            NAMED: [planted.is_named(f, r) for f, r in zip(faults, runs, strict=True) if f.edit],
        }


def describe(measures: dict[str, list[Trial]], size: Size) -> str:
    summary, misses = [], []
    for title, trials in measures.items():
        counted = [trial for trial in trials if trial.is_eligible]
        met = sum(not trial.miss for trial in counted)
        summary.append([title, share(met, len(counted)), str(len(trials) - len(counted))])
        misses += [
            [
                title.partition(":")[0],
                f"`{t.subject}`",
                "not eligible: " * (not t.is_eligible) + t.miss,
            ]
            for t in trials
            if t.miss and (t.is_eligible or title != PAIRS)
        ]
    return section(
        "The gate",
        f"Each run has the bundled cases and {size.examples} examples.",
        table(["Measure", "Result", "Not eligible"], summary),
        table(["Measure", "Missed", "What happened"], misses) if misses else "",
    )


@dataclass(frozen=True)
class _Pool:
    executor: Executor
    notify: Notify

    def map(self, activity: str, function: Callable[[T], U], items: Sequence[T]) -> list[U]:
        results = []
        for number, result in enumerate(self.executor.map(function, items), 1):
            results.append(result)
            miss = (
                f": {result.subject}: {result.miss}"
                if isinstance(result, Trial) and result.miss
                else ""
            )
            self.notify(f"{activity} {number}/{len(items)}{miss}")
        return results


def _pairs(pool: _Pool, folder: Path, search: Search, found: list[str], wanted: int) -> list[Trial]:
    """Pairs are drawn until enough of them were eligible, or none is left."""
    every = [
        (first, second.name)
        for first in found
        for second in within_reach(FAULTS.values())
        if second.name != first and second.stage == FAULTS[first].stage
    ]
    left, trials = iter(_shuffled(every, search.seed)), list[Trial]()
    while drawn := list(islice(left, wanted - sum(trial.is_eligible for trial in trials))):
        trials += pool.map("pairs", partial(planted.shows_second, folder, search), drawn)
    return trials


def _corruptions(
    pool: _Pool, search: Search, lists: Sequence[Path], most: int | None
) -> list[Trial]:
    surveys = pool.map("lists", partial(shipped.survey, search), lists)
    drawn = [c for s in surveys if isinstance(s, list) for c in _shuffled(s, search.seed)[:most]]
    trials = pool.map("corrupting", partial(shipped.shows_corruption, search), drawn)
    return [*(survey for survey in surveys if isinstance(survey, Trial)), *trials]


def _shuffled(items: Sequence[T], seed: int) -> list[T]:
    return Random(seed).sample(items, len(items))
