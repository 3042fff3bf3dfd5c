"""A drawn sequence of calls, for a target that lacks some of them."""

from itertools import compress

from msgspec.structs import replace

from tokparity.core.compare import Comparison
from tokparity.core.protocol import FIELDS, NOT_ASKED, Request


def split_at_gap(comparisons: list[Comparison]) -> tuple[list[Comparison], list[Request]]:
    """Those up to the first call that is unsupported, and the rest without calls of that kind."""
    in_sequence = (at for at, c in enumerate(comparisons) if c.request.steps and _is_lacking(c))
    if (gap := next(in_sequence, None)) is None:
        return comparisons, []
    first = comparisons[gap].request
    is_lost = [_is_lacking(c) and _goes_on_from(c.request, first) for c in comparisons]
    later = [c.request for c in compress(comparisons, is_lost)]
    suspects = last_edits(first) or [replace(first, steps=())]
    lacking = {_kind_of(call) for call in suspects}
    rest = [
        replace(request, steps=steps)
        for request in (first, *later)
        if _kind_of(request) not in lacking
        if (steps := tuple(step for step in request.steps if _kind_of(step) not in lacking))
    ]
    return [c for c, lost in zip(comparisons, is_lost, strict=True) if not lost], rest


def last_edits(request: Request) -> list[Request]:
    """The steps since the last call that has an answer, which no earlier request has tried."""
    answered = [at for at, step in enumerate(request.steps) if FIELDS[step.op]]
    return list(request.steps[answered[-1] + 1 if answered else 0 :])


def _is_lacking(comparison: Comparison) -> bool:
    sides = comparison.expected, comparison.actual
    return comparison.verdict == "unsupported" and all(side is not NOT_ASKED for side in sides)


def _goes_on_from(request: Request, first: Request) -> bool:
    return (
        len(request.steps) > len(first.steps) and request.steps[: len(first.steps)] == first.steps
    )


def _kind_of(call: Request) -> tuple[frozenset[str], bool]:
    has_flags = any(isinstance(token, dict) for token in call.tokens or ())
    return frozenset(replace(call, steps=()).capabilities()), has_flags
