"""Every code point, many to a request, through the probes and through whole files."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from tokparity.core.batch import Batch, Format, Source, Subject
from tokparity.core.protocol import Request
from tokparity.generate.sweeps.probes import PROBES, Probe, probe_subject
from tokparity.generate.text.code_points import Tier, by_category, code_points, members_of
from tokparity.generate.text.material import material_of

_PACK = 32  # code points in a request
_RUN = 256
_REMOTE_ROW = 8  # these are four fifths of all code points, and all alike, so they share a context

# Joined end to end, so that each also has the end of the one before it on its left.
FILE_CONTEXTS: dict[Tier, tuple[str, ...]] = {
    "rare": ("a{0}a ", " {0}'s", "1{0}1  {0}\n", "a\u0301{0}\u0323{1}."),
    "common": ("a{0}a ", " {0}'s", "1{0}{1}"),
    "bulk": ("a{0}'s ",),
    "unassigned": ("{0}'s",),
    "remote": ("{0}'s",),
}


@dataclass(frozen=True)
class Part:
    """Every `count`th item, so that each part has some of every range."""

    index: int
    count: int

    @property
    def items(self) -> slice:
        return slice(self.index, None, self.count)


@dataclass(frozen=True)
class ProbeSweep:
    probe: str
    format: Format
    tier: Tier | Literal["members"]
    in_runs: bool
    part: Part
    source: Source = "sweep"

    def batches(self) -> Iterator[Batch]:
        probe = PROBES[self.probe]
        if self.in_runs and self.tier != "members":
            texts = [text for group in by_category(self.tier) for text in self._runs(group)]
        else:
            points = points_for(probe, self.tier)[self.part.items]
            texts = _packed(points, [probe.context], _PACK, self.tier == "remote")
        yield Batch(probe_subject(self.probe, self.format), _encodings(texts))

    def _runs(self, alike: str) -> Iterator[str]:
        """One that is classed differently breaks its run. The first also meets other classes."""
        for start in range(0, len(alike), _RUN)[self.part.items]:
            run = alike[start : start + _RUN]
            yield f"a{run[0]}{run}{run[-1]}a 1{run[0]}1 !{run[0]}!"


@dataclass(frozen=True)
class FileSweep:
    subject: Callable[[], Subject]
    tier: Tier
    part: Part
    source: Source = "sweep"

    def batches(self) -> Iterator[Batch]:
        subject = self.subject()
        room = material_of(subject.text).max_length
        # What the file's truncation cuts off would not show in the ids.
        pack = _PACK if room is None else max(1, min(_PACK, room // 12))
        points = code_points(self.tier)[self.part.items]
        texts = _packed(points, FILE_CONTEXTS[self.tier], pack, self.tier == "remote")
        requests = _encodings(texts)
        if self.tier in ("rare", "common"):  # some implementations cannot add special tokens
            requests += [replace(request, add_special_tokens=False) for request in requests[::7]]
        yield Batch(subject, requests)


def points_for(probe: Probe, tier: Tier | Literal["members"]) -> str:
    return members_of(probe.members) if tier == "members" else code_points(tier)


def _packed(points: str, contexts: Sequence[str], pack: int, in_rows: bool) -> list[str]:
    texts = []
    for start in range(0, len(points), pack):
        some: Sequence[str] = points[start : start + pack]
        if in_rows:
            some = ["".join(some[n : n + _REMOTE_ROW]) for n in range(0, pack, _REMOTE_ROW)]
        decomposed = [unicodedata.normalize("NFD", point) for point in some]
        texts += ["".join(map(context.format, some, decomposed)) for context in contexts]
    return texts


def _encodings(texts: Sequence[str]) -> list[Request]:
    return [Request("encode", text=text) for text in texts]
