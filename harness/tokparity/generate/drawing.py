"""Collecting examples from a Hypothesis strategy, for a search that never raises.

Hypothesis's own source of choices suits a test that stops at its first failure: it begins with
tiny examples, goes on with near copies, and mixes in constants from whatever modules the process
has imported. A search wants independent examples that depend on the seed alone, so the choices
come from a plain seeded generator, plugged in as a Hypothesis backend. How a strategy
spends its choices is Hypothesis's business, so a seed may draw other examples in another release.

This is the only import of Hypothesis's internals. With its public `@seed`, one seed draws other
examples in a process that has imported other modules, so a run could not be repeated.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from random import Random
from typing import Any, NoReturn, TypeVar

from hypothesis import HealthCheck, Phase, Verbosity, given, settings
from hypothesis import strategies as st
from hypothesis.internal.conjecture.providers import AVAILABLE_PROVIDERS, PrimitiveProvider
from hypothesis.stateful import RuleBasedStateMachine, run_state_machine_as_test

T = TypeVar("T")
M = TypeVar("M", bound=RuleBasedStateMachine)

_BACKEND = "tokparity"
_choices: ContextVar[Random] = ContextVar("choices")


class UniformProvider(PrimitiveProvider):
    """Booleans and bounded integers, which is all that the strategies of this package draw."""

    def draw_boolean(self, p: float = 0.5) -> bool:
        return _choices.get().random() < p

    def draw_integer(
        self, min_value: int | None = None, max_value: int | None = None, **_: Any
    ) -> int:
        if min_value is None or max_value is None:
            raise NotImplementedError("an unbounded integer has no uniform distribution")
        return min_value + int(_choices.get().random() * (max_value - min_value + 1))

    def _unsupported(self, *_: Any, **__: Any) -> NoReturn:
        raise NotImplementedError("draw floats, strings and bytes with sampled_from")

    draw_float = draw_string = draw_bytes = _unsupported


AVAILABLE_PROVIDERS[_BACKEND] = f"{__name__}.{UniformProvider.__name__}"


def collect(strategy: st.SearchStrategy[T], count: int, rng: Random) -> list[T]:
    examples: list[T] = []
    with _drawing_from(rng):
        _settings(count)(given(strategy)(lambda example: examples.append(example)))()
    return examples[-count:]  # the first is always the simplest


def run_machines(make: Callable[[], M], count: int, steps: int, rng: Random) -> list[M]:
    """So many state machines, each after it has taken its steps."""
    machines: list[M] = []

    def another() -> M:
        machines.append(make())
        return machines[-1]

    with _drawing_from(rng):
        run_state_machine_as_test(another, settings=_settings(count, steps))  # type: ignore[arg-type]
    return machines[-count:]


def _settings(count: int, steps: int = 1) -> settings:
    """All that a profile could set is set here, since one loads by itself in CI."""
    return settings(
        backend=_BACKEND,
        max_examples=count + 1,
        stateful_step_count=steps,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )


@contextmanager
def _drawing_from(rng: Random) -> Iterator[None]:
    token = _choices.set(rng)
    try:
        yield
    finally:
        _choices.reset(token)
