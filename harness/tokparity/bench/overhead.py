"""The harness's own figures. Each is of a whole command in a new process, start-up included."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from tokparity.bench.documents import size_of
from tokparity.bench.speed import ENCODED, LOADED, NOT_RUN, read
from tokparity.bench.tables import figure, section, spread, table
from tokparity.core.batch import DEFAULT_REFERENCES
from tokparity.core.errors import TokparityError, UnavailableError
from tokparity.core.notices import Notify
from tokparity.core.report import Report
from tokparity.engine.executors import default_jobs
from tokparity.engine.options import DEFAULT_SECONDS
from tokparity.reports.store import read_report
from tokparity.targets.registry import is_installed

FIXTURE = "fixture:byte-level-bpe"
SWEPT = ENCODED["GPT-2"]
_FAST_TARGET = DEFAULT_REFERENCES["2.0"]
_SECONDS_ON_A_LARGE_FILE = 10
_PLAIN_EXAMPLES_A_SECOND = 150  # so that the plain test takes about as long as a run
# A small parent for the command, since a process is charged with the memory of the one that it
# was forked from. Its last line is the peak of the largest process: the harness, or a worker.
_WATCHER = """
import subprocess, sys
status = subprocess.call(sys.argv[1:])
if sys.platform == "win32":
    print(0)
else:
    from resource import RUSAGE_CHILDREN, getrusage
    print(getrusage(RUSAGE_CHILDREN).ru_maxrss << (0 if sys.platform == "darwin" else 10))
sys.exit(status)
"""

Rows = Iterator[tuple[str, str]]


@dataclass(frozen=True)
class Finished:
    seconds: float
    peak_bytes: int  # 0 where it is not known
    output: str


@dataclass(frozen=True)
class _Bench:
    folder: Path
    seed: int
    notify: Notify

    def has(self, tokenizer: str) -> bool:
        """It is fetched here, so that no download is timed."""
        try:
            read(tokenizer, self.notify)
        except UnavailableError as error:
            self.notify(str(error))
            return False
        return True

    def run(self, *arguments: object) -> tuple[Finished, Report]:
        self.notify(f"Timing tokparity run {' '.join(map(str, arguments))}")
        options = "--seed", self.seed, "--out", self.folder / "report"
        finished = command("tokparity", "run", *arguments, *options, statuses=(0, 1))
        return finished, read_report(self.folder / "report" / "report.json")


def measure(
    documents: Sequence[str], large: str | None, seed: int, notify: Notify, *, quick: bool
) -> str:
    """`large` names the tokenizer that stands for large files."""
    seconds, model = (10, FIXTURE) if quick else (DEFAULT_SECONDS, SWEPT)
    with tempfile.TemporaryDirectory(prefix="tokparity-") as folder:
        bench = _Bench(Path(folder), seed, notify)
        rows = []
        for row in chain(
            _throughput(bench, seconds),
            _corpus(bench, model, documents),
            _large_file(bench, large or LOADED["XLM-R"], model),
            _sweep(bench, model),
            _help(),
            _memory_over_a_run(bench, 2 if quick else 15),
        ):
            notify(": ".join(row))  # so that a later failure loses no figure
            rows.append(row)
    return section("The harness", table(["Measure", "Result"], rows))


def command(module: str, *arguments: object, statuses: Sequence[int] = (0,)) -> Finished:
    words = [module, *map(str, arguments)]
    start = time.monotonic()
    process = subprocess.run(
        [sys.executable, "-I", "-S", "-c", _WATCHER, sys.executable, "-m", *words],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    seconds = time.monotonic() - start
    if process.returncode not in statuses:
        # An incomplete run gives its reasons on standard output, before the watcher's line.
        said = [*process.stderr.strip().splitlines()[-5:], *process.stdout.splitlines()[:-1][:20]]
        last_words = "\n".join(said)
        raise TokparityError(f"`{' '.join(words)}` failed, so it was not timed:\n{last_words}")
    *lines, peak = process.stdout.splitlines()
    return Finished(seconds, int(peak), "\n".join(lines))


def _throughput(bench: _Bench, seconds: float) -> Rows:
    finished, report = bench.run("--seconds", seconds)
    rate = report.comparisons / finished.seconds
    encodings = sum(pairing.coverage.fields.get("offsets", 0) for pairing in report.pairings)
    bench.notify("Timing a plain Hypothesis test")
    plain = command("tokparity.bench.plain_test", int(seconds * _PLAIN_EXAMPLES_A_SECOND))
    plain_rate = int(plain.output) / plain.seconds
    yield f"Comparisons a second, in a run of {seconds:g} s", figure(rate)
    yield "Of those, encodings with every field", figure(encodings / finished.seconds)
    yield "Comparisons a second, in a plain Hypothesis test", figure(plain_rate)
    yield "The run over the plain test", f"{figure(rate / plain_rate)}x"


def _sweep(bench: _Bench, tokenizer: str) -> Rows:
    title = f"Every sweep of `{tokenizer}`"
    if not bench.has(tokenizer):
        yield title, NOT_RUN
        return
    finished, report = bench.run(tokenizer, "--sweep", "--seconds", 0)
    yield title, f"{figure(finished.seconds)} s, {report.comparisons:,} comparisons"


def _large_file(bench: _Bench, large: str, usual: str) -> Rows:
    title = f"Comparisons in a search of {_SECONDS_ON_A_LARGE_FILE} s"
    if not (bench.has(large) and bench.has(usual)):
        yield f"{title}, on a large file", NOT_RUN
        return
    runs = [bench.run(name, "--seconds", _SECONDS_ON_A_LARGE_FILE) for name in (usual, large)]
    (_, of_usual), (finished, of_large) = runs
    size = len(read(large, bench.notify).encode()) / 1e6
    ratio = of_large.comparisons / of_usual.comparisons
    yield (
        f"{title}, on a file of {figure(size)} MB",
        f"{of_large.comparisons:,}, {figure(ratio)}x those on `{usual}`; "
        f"{figure(finished.seconds)} s in all",
    )


def _help() -> Rows:
    yield (
        "`tokparity --help`",
        spread([command("tokparity", "--help").seconds for _ in range(7)], " s"),
    )


def _corpus(bench: _Bench, tokenizer: str, documents: Sequence[str]) -> Rows:
    size = size_of(documents) / 1e6
    title = f"A corpus of {figure(size * 10)} MB through `{tokenizer}`"
    if not bench.has(tokenizer):
        yield title, NOT_RUN
        return
    small, corpus = (_write_corpus(bench.folder, documents, copies) for copies in (1, 10))
    (file := bench.folder / "tokenizer.json").write_bytes(read(tokenizer, bench.notify).encode())
    bench.notify("Timing each side alone")
    alone = {
        side: command("tokparity.bench.one_side", side, file, corpus, default_jobs()).seconds
        for side in ("tokenizers", "puretok")
    }
    yield f"{title}: each side alone", ", ".join(f"{s} {figure(t)} s" for s, t in alone.items())

    def timed(*arguments: object, over: Path = corpus) -> Finished:
        return bench.run(tokenizer, "--corpus", over, "--seconds", 0, *arguments)[0]

    def against(slower: float, finished: Finished) -> str:
        return f"{figure(finished.seconds)} s, {figure(finished.seconds / slower)}x the slower side"

    yield "The run, with `--fields ids`", against(max(alone.values()), timed("--fields", "ids"))
    if is_installed(_FAST_TARGET):
        finished = timed("--fields", "ids", "--target", _FAST_TARGET)
        yield f"The same, with `--target {_FAST_TARGET}`", against(alone["tokenizers"], finished)
    yield "The run, with every field", against(max(alone.values()), whole := timed())
    sizes = f"{figure(size)} and of {figure(size * 10)} MB"
    yield f"Peak memory with every field, a corpus of {sizes}", _growth(timed(over=small), whole)


def _write_corpus(folder: Path, documents: Sequence[str], copies: int) -> Path:
    path = folder / f"corpus-{copies}.jsonl"
    with path.open("w", encoding="utf-8") as corpus:
        for copy in range(copies):  # numbered, so that no document repeats
            corpus.writelines(json.dumps({"text": f"{copy} {d}"}) + "\n" for d in documents)
    return path


def _memory_over_a_run(bench: _Bench, seconds: int) -> Rows:
    runs = [bench.run("--seconds", length)[0] for length in (seconds, seconds * 10)]
    yield f"Peak memory, a run of {seconds} and of {seconds * 10} s", _growth(*runs)


def _growth(short: Finished, long: Finished) -> str:
    if not short.peak_bytes:
        return NOT_RUN
    sizes = " and ".join(figure(run.peak_bytes / 1e6) for run in (short, long))
    return f"{sizes} MB, {long.peak_bytes / short.peak_bytes:.2f}x"
