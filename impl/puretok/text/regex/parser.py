"""What the parsers of all dialects share: the cursor, alternatives, groups and references.

A parser accepts what its reference accepts and gives it the same meaning, or else refuses the
construct by name. It never guesses.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import NoReturn

from puretok.errors import LimitError, PatternError
from puretok.text.codepoints import CodePointSet
from puretok.text.regex.tree import (
    ANYTHING,
    Anchor,
    Atomic,
    Backreference,
    Boundary,
    Capture,
    Characters,
    Choice,
    Concatenation,
    Look,
    Node,
    choice,
    levels,
    one_of,
    walk,
)

MAX_LENGTH = 200_000
MAX_CLASSES = 1_000
MAX_DEPTH = 100
CONTROL_ESCAPES = dict(zip("aefnrtv", "\a\x1b\f\n\r\t\v", strict=True))
SIMPLE_QUANTIFIERS = {"?": (0, 1), "*": (0, None), "+": (1, None)}
NOT_NEWLINE = Characters(~CodePointSet.of("\n"))
COMMON_ESCAPES: dict[str, Node] = {
    "A": Anchor.TEXT_START,
    "z": Anchor.TEXT_END,
    "G": Anchor.SEARCH_START,
    "K": Anchor.MATCH_START,
    "N": NOT_NEWLINE,
    "O": Characters(ANYTHING),
    "R": Atomic(
        Choice((Concatenation((one_of("\r"), one_of("\n"))), one_of("\n\v\f\r\x85\u2028\u2029")))
    ),
}
_LOOKS = {"?=": (False, False), "?!": (False, True), "?<=": (True, False), "?<!": (True, True)}
_UNSUPPORTED_GROUPS = {
    "?(": "a conditional group `(?(`",
    "?~": "the absence operator `(?~`",
    "?{": "a callout `(?{`",
    "*": "a control verb `(*`",
}
_CLASS = re.compile(r"(\[|\\[bBdDhHpPsSwW<>])|\\.", re.DOTALL)
_QUOTED_LENGTH = 80


class Parser(ABC):
    """A recursive-descent parser, for one use."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.position = 0
        self.flags: frozenset[str] = frozenset()
        self.groups = 0
        self.names: dict[str, list[int]] = {}
        self.looks: list[tuple[bool, bool]] = []
        """For each look-around that is open: whether it looks behind, and whether it is negated."""
        self.referred: set[int] = set()
        self._closed: set[int] = set()
        self._depth = 0

    def parse(self) -> Node:
        self._limit("characters", len(self.source), MAX_LENGTH)
        self._limit("classes", sum(map(bool, _CLASS.findall(self.source))), MAX_CLASSES)
        tree = self.alternatives()
        if self.peek():
            self.fail("`)` closes no group")
        self._limit("levels of nesting", sum(1 for _ in levels(tree)), MAX_DEPTH)
        for node in walk(tree):
            self.check(node)
        return tree

    def check(self, node: Node) -> None:
        """Stop if the finished node is not allowed, or cannot be honoured."""
        if isinstance(node, Look | Atomic) and Anchor.MATCH_START in walk(node):
            self.refuse(r"`\K` in a look-around, an atomic group or a possessive repeat")
        if isinstance(node, Look) and node.behind:
            for branch in node.body.items if isinstance(node.body, Choice) else [node.body]:
                self.check_look_behind(branch)

    def _limit(self, what: str, count: int, limit: int) -> None:
        if count > limit:
            raise LimitError(f"the pattern {quoted(self.source)} has more than {limit:,} {what}")

    @abstractmethod
    def check_look_behind(self, branch: Node) -> None:
        """Stop if a look-behind may not have this alternative."""

    @abstractmethod
    def sequence(self) -> Node:
        """Read up to the next `|` or `)`."""

    def alternatives(self) -> Node:
        branches = [self.sequence()]
        while self.take("|"):
            branches.append(self.sequence())
        return choice(branches)

    # The cursor

    def peek(self, ahead: int = 0) -> str:
        return self.source[self.position + ahead : self.position + ahead + 1]

    def take(self, text: str) -> bool:
        found = self.source.startswith(text, self.position)
        self.position += len(text) * found
        return found

    def sees(self, syntax: str) -> re.Match[str] | None:
        return _syntax(syntax).match(self.source, self.position)

    def read(self, syntax: str) -> re.Match[str] | None:
        if found := self.sees(syntax):
            self.position = found.end()
        return found

    def next(self, missing: str) -> str:
        character = self.peek() or self.fail(f"the pattern ends without {missing}")
        self.position += 1
        return character

    def fail(self, problem: str) -> NoReturn:
        shown = quoted(self.source)
        raise PatternError(f"{problem}, at character {self.position} of the pattern {shown}")

    def refuse(self, construct: str) -> NoReturn:
        """Stop at something that the reference may well accept."""
        self.fail(f"puretok does not support {construct}")

    # Groups

    @contextmanager
    def nested(self) -> Iterator[None]:
        self._depth += 1
        self._limit("levels of nesting", self._depth, MAX_DEPTH)
        yield
        self._depth -= 1

    def body(self) -> Node:
        """Read what is in a group, and its closing parenthesis."""
        with self.nested():
            node = self.alternatives()
        self.next("a closing `)`")
        return node

    def common_group(self) -> Node | None:
        """Read a group that every dialect spells alike, if one follows the `(`."""
        for opening, kind in _LOOKS.items():
            if self.take(opening):
                self.looks.append(kind)
                return Look(self.body(), *self.looks.pop())
        if self.take("?>"):
            return Atomic(self.body())
        for opening, construct in _UNSUPPORTED_GROUPS.items():
            if self.take(opening):
                self.refuse(construct)
        return None if self.peek() == "?" else self.capture()

    def capture(self, name: str | None = None) -> Node:
        self.groups = number = self.groups + 1
        if name is not None:
            self.names.setdefault(name, []).append(number)
        node = Capture(self.body(), number)
        self._closed.add(number)
        return node

    @property
    def looking_behind(self) -> bool:
        return any(behind for behind, _ in self.looks)

    def group_number(self, digits: str) -> int:
        """The group that `2` names, or `-1` or `+1`, which count from here."""
        number = int(digits) if len(digits) < 10 else self.fail("the group number is too large")
        return number + {"-": self.groups + 1, "+": self.groups}.get(digits[0], 0)

    def backreference(self, number: int) -> Node:
        if number not in self._closed:
            self.refuse(f"a backreference to group {number} unless that group ends before it")
        if "i" in self.flags:
            self.refuse("a backreference that ignores case")
        if self.looking_behind:
            self.refuse("a backreference in a look-behind")
        self.referred.add(number)
        return Backreference(number)


def quoted(source: str) -> str:
    return repr(source[:_QUOTED_LENGTH]) + "..." * (len(source) > _QUOTED_LENGTH)


@cache
def _syntax(syntax: str) -> re.Pattern[str]:
    return re.compile(syntax, re.ASCII | re.DOTALL)


def word_boundary(word: CodePointSet, negated: bool) -> Boundary:
    return Boundary(word, ((True, negated), (False, not negated)))
