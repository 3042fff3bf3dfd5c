"""The tree of a parsed pattern.

It has no flags and no dialect. Case, properties and the dot have all become sets of code points.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import dropwhile

from puretok.text.codepoints import CodePointSet

ANYTHING = ~CodePointSet()


@dataclass(frozen=True)
class Characters:
    """One character out of a set."""

    members: CodePointSet


@dataclass(frozen=True)
class Concatenation:
    items: tuple["Node", ...]


@dataclass(frozen=True)
class Choice:
    """The first of the items that leads to a match."""

    items: tuple["Node", ...]


@dataclass(frozen=True)
class Repeat:
    body: "Node"
    least: int
    most: int | None
    lazy: bool = False


@dataclass(frozen=True)
class Atomic:
    """A body that, once matched, gives nothing back."""

    body: "Node"


@dataclass(frozen=True)
class Look:
    body: "Node"
    behind: bool = False
    negated: bool = False


@dataclass(frozen=True)
class Capture:
    body: "Node"
    number: int


@dataclass(frozen=True)
class Backreference:
    number: int


class Anchor(Enum):
    TEXT_START = auto()
    TEXT_END = auto()
    LINE_START = auto()
    LINE_START_BEFORE_END = auto()
    LINE_END = auto()
    BEFORE_LAST_NEWLINE = auto()
    BEFORE_LAST_NEWLINES = auto()
    SEARCH_START = auto()
    MATCH_START = auto()
    """Not a test: what was matched so far is left out of the match."""


@dataclass(frozen=True)
class Boundary:
    """A place between characters, told by whether each neighbour is a word character."""

    word: CodePointSet
    sides: tuple[tuple[bool | None, bool | None], ...]
    """The pairs (before, after) that pass. None stands for either."""


Node = (
    Characters
    | Concatenation
    | Choice
    | Repeat
    | Atomic
    | Look
    | Capture
    | Backreference
    | Anchor
    | Boundary
)

EMPTY = Concatenation(())


def concatenation(items: Iterable[Node]) -> Node:
    parts = tuple(items)
    return parts[0] if len(parts) == 1 else Concatenation(parts)


def choice(items: Iterable[Node]) -> Node:
    parts = tuple(items)
    return parts[0] if len(parts) == 1 else Choice(parts)


def one_of(characters: str) -> Characters:
    return Characters(CodePointSet.of(characters))


def children(node: Node) -> tuple[Node, ...]:
    if isinstance(node, Concatenation | Choice):
        return node.items
    return (node.body,) if isinstance(node, Repeat | Atomic | Look | Capture) else ()


def levels(node: Node) -> Iterator[list[Node]]:
    """The nodes at each depth, from the root down."""
    level = [node]
    while level:
        yield level
        level = [child for parent in level for child in children(parent)]


def walk(node: Node) -> Iterator[Node]:
    return (each for level in levels(node) for each in level)


def width(node: Node) -> tuple[int, int | None]:
    """The fewest and the most characters that the node can match. None is no bound."""
    match node:
        case Characters():
            return 1, 1
        case Concatenation(items) | Choice(items):
            widths = [width(item) for item in items]
            least = [low for low, _ in widths]
            most = [high for _, high in widths if high is not None]
            bounded = len(most) == len(items)
            if isinstance(node, Choice):
                return min(least), max(most) if bounded else None
            return sum(least), sum(most) if bounded else None
        case Repeat(body):
            low, high = width(body)
            if high == 0 or node.most == 0:
                return 0, 0
            return low * node.least, None if high is None or node.most is None else high * node.most
        case Atomic(body) | Capture(body):
            return width(body)
        case Backreference():
            return 0, None
        case _:
            return 0, 0


def prefers_nothing(node: Node) -> bool:
    """Whether the node tries the empty match before some longer one."""
    least, most = width(node)
    if least > 0 or most == 0 or isinstance(node, Atomic):
        return False
    if isinstance(node, Repeat) and node.lazy and node.least != node.most:
        return True
    if isinstance(node, Choice):
        later = dropwhile(lambda item: width(item)[0] > 0, node.items)
        if any(width(item)[1] != 0 for item in list(later)[1:]):
            return True
    return any(map(prefers_nothing, children(node)))
