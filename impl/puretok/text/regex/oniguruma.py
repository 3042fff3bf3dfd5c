"""The dialect of `tokenizers` 0.23.3: Oniguruma's own syntax, on UTF-8."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from puretok.text.regex import folding, properties
from puretok.text.regex.oniguruma_characters import CharacterParser
from puretok.text.regex.parser import (
    COMMON_ESCAPES,
    NOT_NEWLINE,
    SIMPLE_QUANTIFIERS,
    word_boundary,
)
from puretok.text.regex.segments import segment_escape
from puretok.text.regex.tree import (
    ANYTHING,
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
    choice,
    concatenation,
    one_of,
    prefers_nothing,
    walk,
    width,
)

MAX_COUNT = 100_000
_INTERVAL = r"\{(?=,?\d)(\d*)(,?)(\d*)\}"
_ISOLATED_FLAGS = r"\(\?[-imxWDSP]+\)"
_NAME = r"<([^>)]*)>|'([^')]*)'"


@dataclass(frozen=True)
class _Caseless(Concatenation):
    """Literal text that ignores case. Neighbours are folded as one text, so it keeps its own."""

    text: str


class OnigurumaParser(CharacterParser):
    def __init__(self, source: str) -> None:
        super().__init__(source)
        self._refers_by_number = False

    def parse(self) -> Node:
        tree = super().parse()
        if self.names and self._refers_by_number:
            self.fail("a pattern with named groups must refer to them by name")
        return tree

    def check(self, node: Node) -> None:
        super().check(node)
        # Oniguruma leaves such a loop at its first empty round, unless it happens to unroll it.
        if isinstance(node, Repeat) and (node.most or node.least) > 1 and _is_fickle(node.body):
            self.refuse("a counted repeat of what may match nothing first, such as `(|a){2}`")

    def check_look_behind(self, branch: Node) -> None:
        items = branch.items if isinstance(branch, Concatenation) else ()
        if items[1:] and all(map(_is_optional_text, items)):
            self.fail("a look-behind cannot be a row of optional characters")
        least, most = width(branch)
        for node in walk(branch):
            # Oniguruma steps back and matches forwards, where `regex` matches backwards.
            if isinstance(node, Atomic) and len(set(width(node))) > 1:
                self.refuse(
                    "an atomic group or possessive repeat of varying width in a look-behind"
                )
            # Oniguruma's own answers to these two are wrong.
            if isinstance(node, Boundary) and least == 0 != most:
                self.refuse("a word boundary in a look-behind that may be empty")
            if isinstance(node, Look) and node.negated and width(node.body)[0] == 0:
                self.refuse("a negative look-behind that may be empty, inside a look-behind")

    def sequence(self) -> Node:
        items: list[Node] = []
        while self._skip_comments() not in ("", "|", ")"):
            if flags := self.read(_ISOLATED_FLAGS):
                # Quirk: the flags open a group that takes in all the rest, even past a `|`.
                with self.nested():
                    self._set_flags(flags[0][2:-1])
                    items.append(Concatenation((self.alternatives(),)))
            else:
                items.append(self._quantified(self._atom()))
        return concatenation(self._join_caseless(items))

    def body(self, flags: str = "") -> Node:
        outer = self.flags
        self._set_flags(flags)
        node = super().body()
        self.flags = outer
        return node

    def _set_flags(self, change: str) -> None:
        on, _, off = change.partition("-")
        self.flags = self.flags.union(on).difference(off)

    def _skip_comments(self) -> str:
        """Move to the next character that counts, and show it."""
        comment = r"\(\?#(?:[^\\)]|\\.)*+\)"
        self.read(
            rf"(?:{comment}|[ \t\n\r\f]|#[^\n]*)*+" if "x" in self.flags else f"(?:{comment})*+"
        )
        return self.peek()

    def _atom(self) -> Node:
        if self.peek() in SIMPLE_QUANTIFIERS or self.sees(_INTERVAL):
            self.fail("the quantifier has nothing to repeat")
        self._check_count()
        match character := self.next("an atom"):
            case "(":
                return self._group()
            case "[":
                return self.bracket_class()
            case "\\":
                return self._escape()
            case ".":
                # Quirk: `m` is what other dialects call `s`.
                return Characters(ANYTHING) if "m" in self.flags else NOT_NEWLINE
            case "^":
                return Anchor.LINE_START_BEFORE_END
            case "$":
                return Anchor.LINE_END
        return self._literal(character)

    # Literals

    def _literal(self, text: str) -> Node:
        if "i" not in self.flags:
            return concatenation(map(one_of, text))
        return self._caseless(text)

    def _caseless(self, text: str) -> Node:
        items = map(folding.any_case, text) if self.looking_behind else folding.fully_folded(text)
        return _Caseless(tuple(items), text)

    def _join_caseless(self, items: list[Node]) -> Iterator[Node]:
        for caseless, run in groupby(items, lambda item: isinstance(item, _Caseless)):
            if caseless:
                yield self._caseless("".join(i.text for i in run if isinstance(i, _Caseless)))
            else:
                yield from run

    # Quantifiers

    def _quantified(self, node: Node) -> Node:
        while self._skip_comments() in SIMPLE_QUANTIFIERS or self.sees(_INTERVAL):
            if not _repeatable(node):
                self.fail("an anchor or a look-around cannot be repeated")
            node = self._interval(node) if self.peek() == "{" else self._simple_repeat(node)
        return node

    def _simple_repeat(self, node: Node) -> Node:
        least, most = SIMPLE_QUANTIFIERS[self.next("a quantifier")]
        if self.take("+"):
            return Atomic(Repeat(node, least, most))
        return Repeat(node, least, most, lazy=self.take("?"))

    def _interval(self, node: Node) -> Node:
        self._check_count()
        interval = self.read(_INTERVAL)
        assert interval
        low, comma, high = interval.groups()
        least = _count(low)
        if not comma:  # Quirk: a `?` after `{2}` makes it optional, not lazy.
            return Repeat(node, least, least)
        most = _count(high) if high else None
        if most is not None and most < least:  # Quirk: reversed bounds are possessive.
            return Atomic(Repeat(node, most, least))
        return Repeat(node, least, most, lazy=self.take("?"))

    def _check_count(self) -> None:
        """Even braces that turn out to be literal may not hold too large a number."""
        if (found := self.sees(r"\{(\d*),?(\d*)")) and max(map(_count, found.groups())) > MAX_COUNT:
            self.fail(f"a repeat count is above {MAX_COUNT:,}")

    # Groups

    def _group(self) -> Node:
        if self.looking_behind and self.sees(r"\?[=!]"):
            self.fail("a look-behind cannot hold a look-ahead")
        if (True, False) in self.looks and self.sees(r"\?<!"):
            self.fail("a look-behind cannot hold a negative one")
        if node := self.common_group():
            return node
        if self.take("?:"):
            return self.body()
        if flags := self.read(r"\?([-imxWDSP]+):"):
            return Concatenation((self.body(flags[1]),))
        if self.sees(r"\?[-imxWDSP]*[CILy]"):
            self.refuse("the options `(?C)`, `(?I)`, `(?L)` and `(?y)`")
        self.take("?")
        name = self._name()
        if name is None:
            self.fail("unknown kind of group, or unknown flag")
        if not name or name[0] not in properties.bare_word() or name[0] in self.named("digit"):
            self.fail(f"{name!r} cannot name a group")
        return self.capture(name)

    def capture(self, name: str | None = None) -> Node:
        if (True, True) in self.looks:
            self.fail("a negative look-behind cannot hold a capturing group")
        return super().capture(name)

    def _name(self) -> str | None:
        found = self.read(_NAME)
        return found[0][1:-1] if found else None

    def _reference(self, name: str) -> Node:
        if name.isascii() and name[name[:1] in "+-" :].isdigit():
            self._refers_by_number = True
            return self.backreference(self.group_number(name))
        numbers = self.names.get(name) or self.fail(f"no earlier group is named {name!r}")
        return Atomic(choice(map(self.backreference, reversed(numbers))))

    # Escapes

    def _escape(self) -> Node:
        letter = self.peek()
        if self.looking_behind and letter in ("z", "Z"):
            self.fail(rf"a look-behind cannot hold `\{letter}`")
        if letter in COMMON_ESCAPES:
            return COMMON_ESCAPES[self.next("a letter")]
        if self.take("Z"):
            return Anchor.BEFORE_LAST_NEWLINE
        if self.read("[bB]"):
            return word_boundary(self.named("word", bare=True), negated=letter == "B")
        if self.read("[XyY]"):
            if self.looking_behind:
                self.refuse(rf"`\{letter}` in a look-behind")
            return segment_escape(letter)
        if self.sees("g[<']"):
            self.refuse(r"the subexpression call `\g`")
        if self.read("k(?=[<'])"):
            return self._reference(self._name() or self.fail(r"`\k` lacks a name"))
        digits = self.sees(r"[1-9]\d{0,8}(?!\d)")
        if digits and int(digits[0]) <= max(9, self.groups):
            self.position = digits.end()
            return self._reference(digits[0])
        if (members := self.class_escape(bare=True)) is not None:
            return Characters(members)  # Quirk: outside brackets, these never ignore case.
        return self._literal(self.character_escape(bare=True))


def _count(digits: str) -> int:
    return int(digits.lstrip("0")[:10] or 0)


def _is_fickle(node: Node) -> bool:
    """Whether an empty match of the node can come before a longer one in a loop, and matter."""
    least, most = width(node)
    tests = (isinstance(part, Anchor | Boundary | Look | Backreference) for part in walk(node))
    return least == 0 != most and (prefers_nothing(node) or any(tests))


def _is_optional_text(node: Node) -> bool:
    if not isinstance(node, Repeat) or node.least:
        return False
    return all(isinstance(part, Characters | Concatenation) for part in walk(node.body))


def _repeatable(node: Node) -> bool:
    if isinstance(node, Choice):
        return all(map(_repeatable, node.items))
    return not isinstance(node, Anchor | Boundary | Look)
