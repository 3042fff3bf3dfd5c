r"""Searching with `regex`, against the clock.

This takes what `re` cannot run, and what it might not finish. That is mostly an ordinary pattern on
a very long run of one kind of character, so the usual way to be quadratic there is closed: once an
alternative such as `\s*\n` has failed in a run, it is not tried again in that run.
"""

import time
from collections.abc import Callable
from itertools import groupby
from typing import Any

import regex

from puretok import limits
from puretok.aligned import Span
from puretok.errors import LimitError
from puretok.text.regex.emitter import emit
from puretok.text.regex.tree import (
    Anchor,
    Atomic,
    Backreference,
    Boundary,
    Characters,
    Choice,
    Concatenation,
    Look,
    Node,
    Repeat,
    children,
    choice,
    walk,
)

SECONDS = 2.0
SECONDS_PER_CHARACTER = 10e-6
MAX_UNROLLED_SIZE = 2_000_000
_STATEFUL = Anchor.SEARCH_START, Anchor.MATCH_START

Search = Callable[[int, bool], Span | None]
r"""Finds the first match from a position on, told whether `\G` matches at that position."""


class GuardedEngine:
    def __init__(self, tree: Node, name: str) -> None:
        what = f"steps, to which the repeat counts of the pattern {name} unroll,"
        limits.check(_unrolled_size(tree), MAX_UNROLLED_SIZE, what, "Lower the counts.")
        self._name = name
        self._is_whole = any(isinstance(n, Backreference) or n in _STATEFUL for n in walk(tree))
        self._parts = [tree] if self._is_whole else _parts(tree)
        self._compiled: dict[tuple[int, bool], list[Any]] = {}

    def searcher(self, text: str, highest: int) -> Search:
        """A search of the text. Positions may not go back, and all calls share one time limit."""
        seconds = SECONDS + SECONDS_PER_CHARACTER * len(text)
        engines = self._compile(highest, resuming=True)
        deadline = time.thread_time() + seconds

        def find(engine: Any, position: int) -> Span | None:
            nonlocal deadline
            timeout = left = deadline - time.thread_time()
            while left > 0:
                try:
                    match = engine.search(text, position, timeout=timeout)
                    return match.span() if match else None
                except MemoryError:
                    break
                except TimeoutError:
                    if time.thread_time() >= deadline:
                        break
                # `regex` counts the time of all threads, and others took some: try for longer.
                timeout, deadline = 2 * timeout, time.thread_time() + left
            raise LimitError(
                f"the pattern {self._name} backtracks for more than {seconds:.0f} s on a text "
                f"of {len(text):,} characters: simplify the pattern, or split the text"
            )

        if self._is_whole:
            return lambda position, resuming: find(self._compile(highest, resuming)[0], position)
        upcoming: list[Span | None] = [(-1, -1)] * len(engines)

        def search(position: int, _: bool) -> Span | None:
            best = None
            for index, span in enumerate(upcoming):
                if span and span[0] < position:
                    span = upcoming[index] = find(engines[index], position)
                if span and span[0] == position:
                    return span
                if span and (best is None or span[0] < best[0]):
                    best = span
            return best

        return search

    def _compile(self, highest: int, resuming: bool) -> list[Any]:
        if (key := (highest, resuming)) not in self._compiled:
            sources = (emit(part, highest, resuming) for part in self._parts)
            self._compiled[key] = [regex.compile(s, regex.V0, cache_pattern=False) for s in sources]
        return self._compiled[key]


def _parts(tree: Node) -> list[Node]:
    """The pattern as alternatives that can be searched for one by one."""
    branches = tree.items if isinstance(tree, Choice) else [tree]
    return [
        choice(group) if run is None else Concatenation((_not_inside(run), choice(group)))
        for run, group in groupby(branches, _leading_run)
    ]


def _leading_run(branch: Node) -> Characters | None:
    match branch:
        case Concatenation((Repeat(Characters() as run, most=None), _, *_)):
            return run
    return None


def _not_inside(run: Characters) -> Node:
    return Atomic(Choice((Look(run, behind=True, negated=True), Anchor.SEARCH_START)))


def _unrolled_size(node: Node) -> int:
    """Roughly what `regex` has to store: it copies a repeat's body for each required round."""
    if isinstance(node, Characters):
        return len(node.members.ranges) + 1
    if isinstance(node, Boundary):
        return 2 * len(node.sides) * len(node.word.ranges)
    copies = node.least + 1 if isinstance(node, Repeat) else 1
    return 1 + copies * sum(map(_unrolled_size, children(node)))
