"""An upper estimate of a pattern's backtracking.

`re` is the fast engine, but nothing can interrupt it. It gets a text only if the estimate says that
it will finish. The estimate counts the steps spent at one position of the text, given that no loop
goes round more than `run` times. Two facts keep it low for patterns that are really used:

- Nothing backtracks into a loop after which the match cannot fail, and what it consumes is kept.
- Of several ways on that begin with different characters, only one gets anywhere.
"""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from puretok.text.codepoints import CodePointSet, union
from puretok.text.regex.tree import (
    ANYTHING,
    Anchor,
    Atomic,
    Backreference,
    Capture,
    Characters,
    Choice,
    Concatenation,
    Look,
    Node,
    Repeat,
    walk,
)

_HOPELESS = 1e30


class _Cost(NamedTuple):
    steps: float
    ways: float
    """How often the rest of the pattern is tried in earnest."""


@dataclass(frozen=True)
class _Rest:
    """What is known of the rest of the pattern."""

    first: CodePointSet = ANYTHING
    """Before any other character, it fails at once."""
    certain: bool = True
    """It cannot fail."""
    kept: bool = True
    """It cannot fail, and the text that was consumed will not be read again."""


class _Start(NamedTuple):
    first: CodePointSet
    optional: bool
    """The node may match the empty text."""
    certain: bool
    """The node always matches."""


class Estimate:
    """The steps at one position, and the characters that the loops behind them run over."""

    def __init__(self, tree: Node, run: int) -> None:
        self._run = run
        self._starts: dict[int, _Start] = {}
        self._loops: list[Node] = []
        self.steps = self._cost(tree, _Rest()).steps

    @property
    def loop_characters(self) -> CodePointSet:
        nodes = [node for loop in self._loops for node in walk(loop)]
        if any(isinstance(node, Backreference) for node in nodes):
            return ANYTHING
        return union({node.members for node in nodes if isinstance(node, Characters)})

    def _cost(self, node: Node, rest: _Rest) -> _Cost:
        match node:
            case Concatenation(items):
                steps, ways = 1.0, 1.0
                for item in reversed(items):
                    cost = self._cost(item, rest)
                    steps, ways = _capped(cost.steps + cost.ways * steps, cost.ways * ways)
                    rest = self._before(item, rest)
                return _Cost(steps, ways)
            case Choice(items):
                costs = [self._cost(item, rest) for item in items]
                all_ways = [cost.ways for cost in costs]
                single = rest.certain or _disjoint([self._before(i, rest).first for i in items])
                return _capped(sum(c.steps for c in costs), (max if single else sum)(all_ways))
            case Repeat():
                return self._repeat(node, rest)
            case Capture(body):
                return self._cost(body, rest)
            case Atomic(body) | Look(body):
                inner = _Rest(kept=rest.kept and isinstance(node, Atomic))
                if isinstance(node, Look) and node.behind:  # It runs backwards: assume the worst.
                    inner = _Rest(certain=False, kept=False)
                return _Cost(self._cost(body, inner).steps, 1)
            case Anchor.BEFORE_LAST_NEWLINES:
                self._loops.append(Characters(CodePointSet.of("\n")))
                return _Cost(self._run, 1)
            case _:
                return _Cost(1, 1)

    def _repeat(self, node: Repeat, rest: _Rest) -> _Cost:
        start = self._start(node.body)
        settled = node.least <= 1
        inner = _Rest(start.first | rest.first, rest.certain and settled, rest.kept and settled)
        body = self._cost(node.body, rest if node.most == 1 else inner)
        if inner.kept:
            return _Cost(body.steps + 1, 1)
        rounds = math.inf if node.most is None else node.most
        if rounds > (longest := node.least + self._run):
            rounds = longest
            self._loops.append(node.body)
        ways = body.ways * (2 if start.optional and rounds > 1 else 1)
        paths = ways**rounds if rounds * math.log10(ways) < 30 else _HOPELESS
        single = rest.certain or not (start.optional or start.first & rest.first)
        exits = 1 if single else rounds - node.least + 1
        return _capped(rounds * paths * body.steps + 1, 1 if rest.certain else exits * paths)

    def _before(self, node: Node, rest: _Rest) -> _Rest:
        """What is known of the node and the rest together."""
        first, optional, certain = self._start(node)
        first = first | rest.first if optional else first
        return replace(rest, first=first) if certain else _Rest(first, False, False)

    def _start(self, node: Node) -> _Start:
        if id(node) not in self._starts:
            self._starts[id(node)] = self._find_start(node)
        return self._starts[id(node)]

    def _find_start(self, node: Node) -> _Start:
        match node:
            case Characters(members):
                return _Start(members, False, False)
            case Concatenation(items):
                starts = [self._start(item) for item in items]
                needed = next((i for i, s in enumerate(starts) if not s.optional), len(starts))
                first = union(start.first for start in starts[: needed + 1])
                return _Start(first, needed == len(starts), all(s.certain for s in starts))
            case Choice(items):
                firsts, optionals, certains = zip(*map(self._start, items), strict=True)
                return _Start(union(firsts), any(optionals), any(certains))
            case Repeat(body, 0):
                return _Start(self._start(body).first, True, True)
            case Repeat(body) | Capture(body) | Atomic(body):
                return self._start(body)
            case _:
                return _Start(ANYTHING, True, False)


def _capped(steps: float, ways: float) -> _Cost:
    return _Cost(min(steps, _HOPELESS), min(ways, _HOPELESS))


def _disjoint(sets: list[CodePointSet]) -> bool:
    return sum(map(len, sets)) == len(union(sets))
