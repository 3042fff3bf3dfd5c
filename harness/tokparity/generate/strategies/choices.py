"""The building blocks of the strategies. Each costs as few Hypothesis draws as it can.

The first choice is always the plainest, because Hypothesis shrinks towards it. Drawn components
are shared between examples, so nothing may change one in place.
"""

from itertools import product
from typing import Any, TypeVar

from hypothesis import strategies as st

from tokparity.format.building import sequence
from tokparity.format.catalogue import COMPONENTS
from tokparity.format.options import Json

T = TypeVar("T")
Odds = tuple[int, Json | st.SearchStrategy[Json]]  # a weight, with choices or a whole strategy

SELDOM = (False, False, True)


def weighted(*choices: tuple[int, st.SearchStrategy[T]]) -> st.SearchStrategy[T]:
    """Like `one_of`, with odds."""
    table = [strategy for weight, strategy in choices for _ in range(weight)]
    return st.sampled_from(table).flatmap(lambda strategy: strategy)


def record(**fields: Any) -> st.SearchStrategy[Json]:
    """A JSON object. Each field is a strategy, a tuple of its choices, or its one value."""
    drawn = {key: value for key, value in fields.items() if isinstance(value, st.SearchStrategy)}
    choices = (value if type(value) is tuple else (value,) for value in fields.values())
    rows = st.sampled_from([dict(zip(fields, row, strict=True)) for row in product(*choices)])

    @st.composite
    def completed(draw: st.DrawFn) -> Json:
        return draw(rows) | {key: draw(strategy) for key, strategy in drawn.items()}

    return completed() if drawn else rows


def component(part: str, type_: str = "", /, **choices: Any) -> st.SearchStrategy[Json]:
    """An option has the choices that are given, as for `record`, or else the catalogue's."""
    listed = {name: option.choices for name, option in COMPONENTS[part][type_].items()}
    return record(**({"type": type_} if type_ else {}) | listed | choices)


def odds(weight: int, **choices: Any) -> Odds:
    return weight, choices


def any_type(part: str, **given: Odds) -> st.SearchStrategy[Json]:
    """One component of this part, and no Sequence. A type with no odds given has the weight 2."""
    types = {name: odds(2) for name in COMPONENTS[part] if name != "Sequence"} | given
    return weighted(
        *(
            (weight, component(part, name, **own) if isinstance(own, dict) else own)
            for name, (weight, own) in types.items()
        )
    )


def rows_of(items: st.SearchStrategy[T], *lengths: int) -> st.SearchStrategy[list[T]]:
    """Lists whose length is one of those given."""

    @st.composite
    def rows(draw: st.DrawFn, length: st.SearchStrategy[int]) -> list[T]:
        return [draw(items) for _ in range(draw(length))]

    return rows(st.sampled_from(lengths))


def stage(part: str, **given: Odds) -> st.SearchStrategy[Json]:
    """One component, or a Sequence of them: now and then empty, or holding another Sequence."""
    single = any_type(part, **given)

    def sequences(items: st.SearchStrategy[Json], *lengths: int) -> st.SearchStrategy[Json]:
        return rows_of(items, *lengths).map(lambda row: sequence(part, *row))

    nested = weighted((1, single), (1, sequences(single, 1, 2, 2, 0)))
    return weighted(
        (8, single),
        (7, sequences(single, *(2, 2, 2, 3, 3) * 2, 4, 4, 6)),
        (1, sequences(nested, 1, 2, 3, 0)),
    )
