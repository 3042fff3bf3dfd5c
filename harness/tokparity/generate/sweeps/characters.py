"""Every code point, many to a request, through the probes and through whole files."""

import unicodedata
from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from tokparity.core.protocol import Request
from tokparity.generate.sweeps.probes import PROBES, Probe
from tokparity.generate.text.code_points import Tier, by_category, code_points, members_of
from tokparity.generate.text.hints import hints_of
from tokparity.generate.unit import encodings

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


def through_probe(name: str, tier: Tier | Literal["members"], part: slice, _: str) -> list[Request]:
    points = points_for(PROBES[name], tier)[part]
    return encodings(_packed(points, [PROBES[name].context], _PACK, tier == "remote"))


def in_runs(tier: Tier, part: slice, _: str) -> list[Request]:
    """One that is classed differently breaks its run. The first also meets other classes."""
    runs = (
        alike[start : start + _RUN]
        for alike in by_category(tier)
        for start in range(0, len(alike), _RUN)[part]
    )
    return encodings(f"a{run[0]}{run}{run[-1]}a 1{run[0]}1 !{run[0]}!" for run in runs)


def through_file(tier: Tier, part: slice, tokenizer: str) -> list[Request]:
    limit = hints_of(tokenizer).max_length
    # What the file's truncation cuts off would not show in the ids.
    pack = _PACK if limit is None else max(1, min(_PACK, limit // 12))
    texts = _packed(code_points(tier)[part], FILE_CONTEXTS[tier], pack, tier == "remote")
    requests = encodings(texts)
    if tier in ("rare", "common"):  # some implementations cannot add special tokens
        requests += [replace(request, add_special_tokens=False) for request in requests[::7]]
    return requests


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
