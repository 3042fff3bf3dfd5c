"""The order of the sweeps: what is most telling for its cost comes first, and all comes in the end.

A seed only chooses where each sweep starts, so that short runs with other seeds see other parts.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Literal, TypeVar

from tokparity.inputs.batch import Format, Subject, Unit
from tokparity.inputs.sweeps.characters import (
    FILE_CONTEXTS,
    FileSweep,
    Part,
    ProbeSweep,
    points_for,
)
from tokparity.inputs.sweeps.lengths import DEPTHS, LengthSweep
from tokparity.inputs.sweeps.probes import ALL_NORMALIZERS, PROBES, Probe, probe_subject
from tokparity.inputs.sweeps.vocabulary import ShortStringSweep, VocabularySweep
from tokparity.inputs.text.code_points import TIERS, Tier, code_points

T = TypeVar("T")

# What one unit takes on.
_POINTS = 3000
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


def probe_sweeps(format: Format, seed: int) -> Iterator[Unit]:
    def sweep(probe: Probe, tier: Tier | Literal["members"], in_runs: bool) -> Iterator[Unit]:
        size = _POINTS_IN_RUNS if in_runs else _POINTS
        for part in _parts(len(points_for(probe, tier)) // size + 1, seed):
            yield ProbeSweep(probe.name, format, tier, in_runs, part)

    def wide(tier: Tier) -> Iterator[Unit]:
        runs = (sweep(probe, tier, True) for probe in probes if probe.sees_runs)
        return in_turn([sweep(ALL_NORMALIZERS, tier, False), *runs])

    def singly(tier: Tier) -> Iterator[Unit]:
        return in_turn(
            sweep(probe, tier, False) for probe in probes if probe is not ALL_NORMALIZERS
        )

    def deep(depth: int) -> Iterator[Unit]:
        subjects = (partial(probe_subject, name, format) for name in PROBES)
        return (LengthSweep(subject, depth, seed) for subject in subjects)

    probes = list(PROBES.values())
    shallow, *deeper = map(deep, DEPTHS)
    yield from in_turn(sweep(probe, "members", False) for probe in probes)
    yield from chain(wide("rare"), shallow, wide("common"), wide("bulk"), *deeper)
    yield from chain(singly("rare"), singly("common"), wide("unassigned"))
    yield from chain(singly("bulk"), singly("unassigned"))


def file_sweeps(subject: Callable[[], Subject], size: int, seed: int) -> Iterator[Unit]:
    """`size` is the length of the file's text."""

    def characters(tier: Tier) -> Iterator[Unit]:
        count = len(code_points(tier)) * len(FILE_CONTEXTS[tier]) // _POINTS + 1
        return (FileSweep(subject, tier, part) for part in _parts(count, seed))

    entries = (VocabularySweep(subject, p) for p in _parts(size // _VOCABULARY_CHARACTERS + 1, 0))
    strings = (ShortStringSweep(subject, part) for part in _parts(_SHORT_STRING_PARTS, seed))
    lengths = (LengthSweep(subject, depth, seed) for depth in DEPTHS)
    others = in_turn([entries, lengths, strings])
    return in_turn([others, chain.from_iterable(map(characters, TIERS))])


def _parts(count: int, seed: int) -> Iterator[Part]:
    return (Part((seed + index) % count, count) for index in range(count))
