"""The order of the sweeps: what finds most for its cost comes first, and all comes in the end.

A seed only chooses where each sweep starts, so that short runs with other seeds see other parts.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Literal, TypeVar

from tokparity.core.batch import Format, Subject, Unit
from tokparity.core.protocol import Request
from tokparity.generate.sweeps.characters import (
    FILE_CONTEXTS,
    in_runs,
    points_for,
    through_file,
    through_probe,
)
from tokparity.generate.sweeps.decoding import decoder_sweeps
from tokparity.generate.sweeps.lengths import DEPTHS, far_in
from tokparity.generate.sweeps.probes import ALL_NORMALIZERS, PROBES, Probe, probe_subject
from tokparity.generate.sweeps.settings import SETTINGS, SettingSweep
from tokparity.generate.sweeps.training import training_sweeps
from tokparity.generate.sweeps.vocabulary import every_entry, short_strings
from tokparity.generate.text.code_points import TIERS, Tier, code_points
from tokparity.generate.unit import OneBatch

T = TypeVar("T")

# What one unit takes on.
_POINTS = 3000
_SETTINGS = 24
_POINTS_IN_RUNS = 100_000
_VOCABULARY_CHARACTERS = 50_000  # of the file's text
_SHORT_STRING_PARTS = 13  # prime to the alphabet's size, so that each part has every ending


def in_turn(streams: Iterable[Iterable[T]]) -> Iterator[T]:
    """One from each, round and round, until all have ended."""
    waiting = [iter(stream) for stream in streams]
    while waiting:
        current, waiting = waiting, []
        for stream in current:
            for item in stream:
                yield item
                waiting.append(stream)
                break


def quick_probe_sweeps(format: Format, seed: int) -> Iterator[Unit]:
    """A few seconds of work, in small units."""
    settings = (
        SettingSweep(format, start, min(_SETTINGS, len(SETTINGS) - start))
        for start in range(0, len(SETTINGS), _SETTINGS)
    )
    members = (_sweep(probe, "members", format, seed) for probe in PROBES.values())
    decoders = decoder_sweeps(format)
    yield from in_turn([_wide("rare", format, seed), _deep(DEPTHS[0], format, seed), decoders])
    if format == "1.0":  # the reference for 2.0 has no trainers
        yield from training_sweeps()
    yield from in_turn([in_turn(members), settings])
    yield from _wide("common", format, seed)


def slow_probe_sweeps(format: Format, seed: int) -> Iterator[Unit]:
    """All the rest."""
    yield from _wide("bulk", format, seed)
    for depth in DEPTHS[1:]:
        yield from _deep(depth, format, seed)
    probes = [probe for probe in PROBES.values() if probe is not ALL_NORMALIZERS]
    for tier in TIERS:
        yield from in_turn(_sweep(probe, tier, format, seed) for probe in probes)


def _sweep(
    probe: Probe, tier: Tier | Literal["members"], format: Format, seed: int
) -> Iterator[Unit]:
    subject = partial(probe_subject, probe.name, format)
    count = len(points_for(probe, tier)) // _POINTS + 1
    return _in_parts(subject, partial(through_probe, probe.name, tier), count, seed)


def _wide(tier: Tier, format: Format, seed: int) -> Iterator[Unit]:
    """A tier through nearly every component, in the two cheap ways."""
    count = len(code_points(tier)) // _POINTS_IN_RUNS + 1
    subjects = (partial(probe_subject, p.name, format) for p in PROBES.values() if p.sees_runs)
    runs = (_in_parts(subject, partial(in_runs, tier), count, seed) for subject in subjects)
    return in_turn([_sweep(ALL_NORMALIZERS, tier, format, seed), in_turn(runs)])


def _deep(depth: int, format: Format, seed: int) -> Iterator[Unit]:
    requests = partial(far_in, depth, seed)
    return (OneBatch(partial(probe_subject, name, format), requests) for name in PROBES)


def file_sweeps(subject: Callable[[], Subject], size: int, seed: int) -> Iterator[Unit]:
    """`size` is the length of the file's text."""

    def characters(tier: Tier) -> Iterator[Unit]:
        count = len(code_points(tier)) * len(FILE_CONTEXTS[tier]) // _POINTS + 1
        return _in_parts(subject, partial(through_file, tier), count, seed)

    entries = _in_parts(subject, every_entry, size // _VOCABULARY_CHARACTERS + 1, 0)
    strings = _in_parts(subject, short_strings, _SHORT_STRING_PARTS, seed)
    lengths = (OneBatch(subject, partial(far_in, depth, seed)) for depth in DEPTHS)
    others: Iterator[Unit] = in_turn([entries, lengths, strings])
    points = chain.from_iterable(map(characters, TIERS))
    return in_turn([others, points, points])


def _in_parts(
    subject: Callable[[], Subject], requests: Callable[..., list[Request]], count: int, seed: int
) -> Iterator[Unit]:
    """A part is every `count`th item, so that each has some of every range."""
    for index in range(count):
        yield OneBatch(subject, partial(requests, slice((seed + index) % count, None, count)))
