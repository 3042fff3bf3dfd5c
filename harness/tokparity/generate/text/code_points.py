"""All Unicode scalar values, in tiers with those likeliest to show a fault first.

Classes come from `regex`, whose Unicode is newer than any implementation's is likely to be.
"""

from array import array
from functools import cache
from typing import Literal, TypeAlias

import regex

Tier: TypeAlias = Literal["rare", "common", "bulk", "unassigned", "remote"]
TIERS: tuple[Tier, ...] = ("rare", "common", "bulk", "unassigned", "remote")

_CATEGORIES = (
    *("Cn", "Co", "Lo", "So", "Ll", "Lu", "Lt", "Lm", "Mn", "Mc", "Me", "Nd", "Nl", "No", "Sm"),
    *("Sc", "Sk", "Pc", "Pd", "Ps", "Pe", "Pi", "Pf", "Po", "Zs", "Zl", "Zp", "Cc", "Cf"),
)
_RUN = regex.compile("|".join(rf"(?P<{name}>\p{{{name}}}+)" for name in _CATEGORIES))
# Runs longer than these are ideographs and Hangul syllables, and planes with nothing in them.
_BULK, _REMOTE = 1000, 60_000


@cache
def category_runs() -> list[tuple[str, str]]:
    """Each stretch of neighbours that share a general category, with that category."""
    codes = array("I", range(0xD800)) + array("I", range(0xE000, 0x110000))
    codes.insert(0, 0xFEFF)  # tells the codec this machine's byte order
    return [(str(run.lastgroup), run[0]) for run in _RUN.finditer(codes.tobytes().decode("utf-32"))]


@cache
def _tiers() -> dict[Tier, dict[str, str]]:
    tiers: dict[Tier, dict[str, list[str]]] = {tier: {} for tier in TIERS}
    for category, run in category_runs():
        if category in ("Cn", "Co", "Lo", "So") and len(run) > 2:
            # The ends of a run are where a range is off by one, and where Unicode grows.
            tiers[_tier_inside(category, run)].setdefault(category, []).append(run[1:-1])
            run = run[0] + run[-1]
        tiers["rare"].setdefault(category, []).append(run)
    return {
        tier: {category: "".join(runs) for category, runs in categories.items()}
        for tier, categories in tiers.items()
    }


def _tier_inside(category: str, run: str) -> Tier:
    if category in ("Lo", "So"):
        return "bulk" if len(run) > _BULK else "common"
    return "remote" if len(run) > _REMOTE else "unassigned"


def by_category(tier: Tier) -> list[str]:
    """The tier's code points, a string for each general category."""
    return list(_tiers()[tier].values())


@cache
def code_points(tier: Tier) -> str:
    return "".join(by_category(tier))


@cache
def members_of(character_class: str) -> str:
    """The assigned code points in a class such as `[\\p{P}]`, but for the bulk of ideographs."""
    return "".join(regex.findall(character_class, code_points("rare") + code_points("common")))
