"""How fast each implementation encodes and loads, as a ratio to the reference.

Every sample is a fresh process with one thread, timed from within in CPU seconds. Samples are
interleaved, and a ratio is taken within a round, so that a busy machine slows both sides alike.
"""

import json
import statistics
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import msgspec

from tokparity.bench.documents import size_of
from tokparity.bench.tables import figure, section, spread, table
from tokparity.core.batch import DEFAULT_REFERENCES
from tokparity.core.errors import UnavailableError
from tokparity.core.notices import Notify
from tokparity.core.visible import visible
from tokparity.files.subjects import locate_one
from tokparity.targets.process import Process, ProcessDiedError
from tokparity.targets.registry import resolve
from tokparity.targets.target import Target

REFERENCE = "tokenizers"
SHOWN = (REFERENCE, "puretok", DEFAULT_REFERENCES["2.0"])
PEERS = ("fastokens", "gigatoken", "tokie", "iree", "kitoken")  # only the fastest is shown
ENCODED = {
    "GPT-2": "hub:openai-community/gpt2",
    "BERT": "hub:google-bert/bert-base-uncased",
    "T5": "hub:google-t5/t5-small",
}
LOADED = {"GPT-2": ENCODED["GPT-2"], "XLM-R": "hub:FacebookAI/xlm-roberta-base"}
LLAMA = "Llama 2"
NOT_RUN = "not run"

_STOPWATCH = Path(__file__).with_name("stopwatch.py")
_SAMPLE_SECONDS = 600


class Sample(msgspec.Struct):
    failure: str = ""
    version: str = ""
    load_seconds: float = 0.0
    peak_bytes: int = 0
    seconds: float = 0.0
    digests: list[int] = []  # of each document's answer


@dataclass
class Row:
    """One job, and each implementation's samples of it."""

    title: str
    tokenizer: Path | None  # None if it could not be had
    read: str  # the field of an encoding
    documents: Path | None = None  # None to time loading alone
    samples: dict[str, list[Sample]] = field(default_factory=dict)

    def good(self, spec: str) -> list[Sample]:
        samples = self.samples.get(spec, [])
        return [] if any(sample.failure for sample in samples) else samples


def read(tokenizer: str, notify: Notify) -> str:
    return locate_one(tokenizer).read(notify).text


def measure(
    documents: Sequence[str], kinds: str, llama: str | None, rounds: int, notify: Notify
) -> str:
    """The tables. `kinds` describes the documents, and `llama` is a file's text."""
    missing = [] if llama else [f"{LLAMA}: name its tokenizer.json with `--llama`."]
    sources = dict(_fetched(missing, notify)) | ({LLAMA: llama} if llama else {})
    targets = dict(_installed(missing, notify))
    with tempfile.TemporaryDirectory(prefix="tokparity-") as name:
        paths = {title: Path(name, title) for title in sources}
        for title, path in paths.items():
            path.write_bytes(sources[title].encode())
        (text := Path(name, "documents")).write_text(json.dumps(documents))
        encoding = [
            Row(title, paths.get(title), field, text)
            for field in ("ids", "offsets")
            for title in (*ENCODED, LLAMA)
        ]
        loading = [Row(title, paths.get(title), "ids") for title in LOADED]
        for number in range(1, rounds + 1):
            notify(f"Timing round {number} of {rounds}")
            for row in (*encoding, *loading):
                sample_each(row, targets)
    missing += _own_failures([*encoding, *loading])
    size = size_of(documents)
    method = f"{figure(size / 1e6)} MB in {len(documents):,} documents ({kinds}), {rounds} rounds."
    return "\n\n".join(
        (
            section("Encoding", visible(method), encoding_table(encoding, size), _MARKS),
            section("Loading", loading_table(loading)),
            *(f"Not run: {visible(reason)}" for reason in dict.fromkeys(missing)),
        )
    )


def sample_each(row: Row, targets: dict[str, Target]) -> None:
    """One more sample of each implementation that has not failed at this job."""
    for spec, target in targets.items():
        if row.tokenizer and (spec not in row.samples or row.good(spec)):
            row.samples.setdefault(spec, []).append(_sample(row, target))


def _sample(row: Row, target: Target) -> Sample:
    python, flag, *serve = target.command
    process = Process(replace(target, command=(python, flag, str(_STOPWATCH), *serve)))
    job = {"tokenizer": row.tokenizer, "documents": row.documents, "field": row.read}
    try:
        answer = process.exchange(json.dumps(job, default=str).encode() + b"\n", _SAMPLE_SECONDS)
        return msgspec.json.decode(answer, type=Sample)
    except ProcessDiedError as death:
        return Sample(failure=str(death))
    finally:
        process.kill()


def _fetched(missing: list[str], notify: Notify) -> Iterator[tuple[str, str]]:
    for title, tokenizer in (ENCODED | LOADED).items():
        try:
            yield title, read(tokenizer, notify)
        except UnavailableError as error:
            missing.append(f"{title}: {error}")


def _installed(missing: list[str], notify: Notify) -> Iterator[tuple[str, Target]]:
    for spec in (*SHOWN, *PEERS):
        try:
            yield spec, resolve(spec, notify)
        except UnavailableError as error:
            missing.append(f"{spec}: {error}")


def _own_failures(rows: Sequence[Row]) -> list[str]:
    """Others may lack a feature, but these two should do every job."""
    return [
        f"{spec} on {row.title}: {sample.failure}"
        for row in rows
        for spec in (REFERENCE, "puretok")
        for sample in row.samples.get(spec, ())
        if sample.failure
    ]


_MARKS = (
    "A cell has the median speed, then its ratio to the reference with the range over the rounds.\n"
    "✓: equal to the reference on every document. ✗: wrong on that share. —: it cannot do this."
)


def encoding_table(rows: Sequence[Row], size: int) -> str:
    def megabytes_a_second(sample: Sample) -> float:
        return size / 1e6 / max(sample.seconds, 1e-6)

    lines = [
        [f"{row.title} `.{row.read}`", *_cells(row, megabytes_a_second, "MB/s", max, marked=True)]
        for row in rows
    ]
    return table(_headings(rows, "Fastest peer"), lines)


def loading_table(rows: Sequence[Row]) -> str:
    lines = [
        [f"{row.title} {what}", *_cells(row, value, unit, min, marked=False)]
        for what, value, unit in (
            ("time", lambda sample: sample.load_seconds * 1e3, "ms"),
            ("peak memory", lambda sample: sample.peak_bytes / 1e6, "MB"),
        )
        for row in rows
    ]
    return table(_headings(rows, "Best peer"), lines)


def _headings(rows: Sequence[Row], peer: str) -> list[str]:
    version = next((s.version for row in rows for s in row.good(REFERENCE)), "")
    return ["", f"{REFERENCE} {version}", *(spec.replace("==", " ") for spec in SHOWN[1:]), peer]


def _cells(
    row: Row,
    value: Callable[[Sample], float],
    unit: str,
    best: Callable[..., str],
    *,
    marked: bool,
) -> list[str]:
    reference = row.good(REFERENCE)
    if not reference or not all(map(value, reference)):
        return [NOT_RUN] * (len(SHOWN) + 1)

    def median(spec: str) -> float:
        return statistics.median(map(value, row.good(spec)))

    def cell(spec: str) -> str:
        if not (samples := row.good(spec)):
            return "—" if spec in row.samples else NOT_RUN
        ratios = [value(own) / value(base) for own, base in zip(samples, reference, strict=True)]
        mark = _mark(samples, reference[0]) if marked else ""
        return f"{figure(median(spec))} {unit}, {spread(ratios, 'x')} {mark}".rstrip()

    if peer := best(filter(row.good, PEERS), key=median, default=""):
        last = f"{peer}: {cell(peer)}"
    else:
        last = "—" if row.samples.keys() & PEERS else NOT_RUN
    return [spread([*map(value, reference)], f" {unit}"), *map(cell, SHOWN[1:]), last]


def _mark(samples: Sequence[Sample], reference: Sample) -> str:
    wrong = max(
        sum(own != right for own, right in zip(sample.digests, reference.digests, strict=True))
        for sample in samples
    )
    return f"✗ {figure(100 * wrong / len(reference.digests))}%" if wrong else "✓"
