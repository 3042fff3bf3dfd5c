"""The two dialects of `tokenizers` 1.0.0: `fancy_regex`, and its `oniguruma` mode.

The mode borrows a few of Oniguruma's habits. It is not the dialect of 0.23.3.
"""

import operator
from collections.abc import Iterator

from puretok.text.codepoints import LAST_CODE_POINT, CodePointSet, union
from puretok.text.regex import folding, properties
from puretok.text.regex.parser import (
    COMMON_ESCAPES,
    CONTROL_ESCAPES,
    NOT_NEWLINE,
    SIMPLE_QUANTIFIERS,
    Parser,
    word_boundary,
)
from puretok.text.regex.tree import (
    ANYTHING,
    EMPTY,
    Anchor,
    Atomic,
    Boundary,
    Capture,
    Characters,
    Choice,
    Concatenation,
    Look,
    Node,
    Repeat,
    children,
    concatenation,
    one_of,
    prefers_nothing,
    walk,
    width,
)
from puretok.text.unicode import WHITE_SPACE, word_characters

MAX_COUNT = 100_000
_OPERATORS = {"&&": operator.and_, "--": operator.sub, "~~": operator.xor}
_SIDES = {
    "start": (False, True),
    "end": (True, False),
    "start-half": (False, None),
    "end-half": (None, False),
}
_PROPERTIES = {
    "gc": "gc",
    "generalcategory": "gc",
    "sc": "sc",
    "script": "sc",
    "scx": "scx",
    "scriptextensions": "scx",
}
_PLAIN_ANCHORS = Anchor.TEXT_START, Anchor.TEXT_END, Anchor.LINE_START, Anchor.LINE_END


class FancyParser(Parser):
    """The syntax `fancy_regex`."""

    line_start = Anchor.LINE_START
    word_is_bracketed = False
    """Whether `\\w` in a class acts as a nested class, so that a hyphen may follow it."""

    def check(self, node: Node) -> None:
        super().check(node)
        # 1.0.0 has two engines, which treat such a loop differently.
        if isinstance(node, Repeat) and node.most is None and prefers_nothing(node.body):
            self.refuse("an endless repeat of what would rather match nothing, such as `(|a)*`")

    def check_look_behind(self, branch: Node) -> None:
        """Only the plain parts of a look-behind may vary in width."""
        for part in branch.items if isinstance(branch, Concatenation) else [branch]:
            if _may_vary(part) and not all(map(self._is_plain, walk(part))):
                self.fail("this part of a look-behind must have a fixed width")

    def _is_plain(self, node: Node) -> bool:
        if isinstance(node, Capture):
            return node.number not in self.referred
        return node in _PLAIN_ANCHORS or isinstance(
            node, Characters | Concatenation | Choice | Repeat
        )

    def sequence(self) -> Node:
        items = []
        while self._skip_comments() not in ("", "|", ")"):
            items.append(self.quantified(self._atom()))
        return concatenation(item for item in items if item != EMPTY)

    def _skip_comments(self) -> str:
        """Move to the next character that counts, and show it."""
        comment = r"\(\?#(?:[^\\)]|\\.)*+\)"
        self.read(
            rf"(?:{comment}|[ \t\n\r]|#[^\n]*)*+" if "x" in self.flags else f"(?:{comment})*+"
        )
        return self.peek()

    def _atom(self) -> Node:
        match character := self.next("an atom"):
            case "(":
                return self._group()
            case "[":
                return Characters(self._class())
            case "\\":
                return self._escape()
            case ".":
                return Characters(ANYTHING) if "s" in self.flags else NOT_NEWLINE
            case "^":
                return self.line_start if "m" in self.flags else Anchor.TEXT_START
            case "$":
                return Anchor.LINE_END if "m" in self.flags else Anchor.TEXT_END
            case "?" | "*" | "+":
                self.fail("the quantifier has nothing to repeat")
        return self._literal(character)

    def _literal(self, character: str) -> Node:
        return folding.any_case(character) if "i" in self.flags else one_of(character)

    # Quantifiers

    def quantified(self, node: Node) -> Node:
        if (repeat := self.repeat(node)) is None:
            return node
        if repeat.most is not None and repeat.most < repeat.least:
            self.refuse("a repeat count whose bounds are reversed")
        return Atomic(repeat) if self.take("+") else repeat

    def repeatable(self, node: Node) -> bool:
        unrepeatable = EMPTY, Anchor.SEARCH_START, Anchor.MATCH_START
        return not isinstance(node, Look) and node not in unrepeatable

    def repeat(self, node: Node) -> Repeat | None:
        if (symbol := self._skip_comments()) in SIMPLE_QUANTIFIERS:
            self.position += 1
            bounds: tuple[int, int | None] | None = SIMPLE_QUANTIFIERS[symbol]
        else:
            bounds = self._interval()
        if bounds is None:
            return None
        if not self.repeatable(node):
            self.fail("what the quantifier follows cannot be repeated")
        self._skip_comments()
        return Repeat(node, *bounds, lazy=self.take("?") != ("U" in self.flags))

    def _interval(self) -> tuple[int, int | None] | None:
        """Read `{2,5}`. Braces that hold anything else are literal."""
        start = self.position
        if self.take("{"):
            least = most = self._count()
            if comma := self.take(","):
                most = self._count()
            if (comma or least is not None) and self.take("}"):
                if max(least or 0, most or 0) > MAX_COUNT:
                    self.refuse(f"a repeat count above {MAX_COUNT:,}")
                return least or 0, most
        self.position = start
        return None

    def _count(self) -> int | None:
        self._skip_comments()
        digits = self.read(r"(?=\d)0*(\d{0,19})")
        self._skip_comments()
        return int(digits[1] or 0) if digits else None

    # Groups

    def _group(self) -> Node:
        # Quirk: flags that are set inside any group but `(?:` and `(?i:` outlive it.
        self._skip_comments()
        if node := self.common_group():
            return node
        if found := self.read(r"\?P?<([^>]+)>|\?'([^']+)'"):
            return self.capture(found[1] or found[2])
        if found := self.read(r"\?P=([^)]+)\)"):
            return self._reference(found[1])
        if self.sees(r"\?P>"):
            self.refuse("the subexpression call `(?P>`")
        self.take("?")
        outer = self.flags
        if self._read_flags() == ")":
            return EMPTY
        node = self.body()
        self.flags = outer
        return node

    def _read_flags(self) -> str:
        """Apply flags up to a `:` or a `)`, and say which it was."""
        seen = ""
        while (flag := self._skip_comments()) and self.take(flag):
            if flag in ":)" and seen != "-" and (seen or flag == ":"):
                return flag
            if flag == "R":
                self.refuse("the flag `R`")
            if flag not in "imsxUu-" or (flag in "u-" and "-" in seen):
                break
            self.flags = self.flags - {flag} if "-" in seen else self.flags | {flag}
            seen += flag
        return self.fail("unknown kind of group, or unknown flag")

    def _reference(self, name: str) -> Node:
        if name in self.names:
            return self.backreference(self.names[name][-1])
        if not (name.isascii() and name[name[0] in "+-" :].isdigit()):
            self.fail(f"no earlier group is named {name!r}")
        return self.backreference(self.group_number(name))

    # Escapes

    def word(self, bare: bool) -> CodePointSet:
        return word_characters(properties.VERSION, properties.VERSION)

    def word_edge(self) -> Node | None:
        if found := self.read(r"b\{(start|end|start-half|end-half)\}|[<>]"):
            side = found[1] or {"<": "start", ">": "end"}[found[0]]
            return Boundary(self.word(bare=True), (_SIDES[side],))
        if self.sees(r"[bB]\{[^\d,]"):
            self.fail("unknown kind of word boundary")
        return None

    def _escape(self) -> Node:
        letter = self.peek()
        if letter in COMMON_ESCAPES:
            return COMMON_ESCAPES[self.next("a letter")]
        if self.take("Z"):
            return Anchor.BEFORE_LAST_NEWLINES
        if edge := self.word_edge():
            return edge
        if self.read("[bB]"):
            return word_boundary(self.word(bare=True), negated=letter == "B")
        if self.sees("g"):
            self.refuse(r"the subexpression call `\g`")
        if found := self.read(r"(\d+)|k<([^>]+)>|k'([^']+)'"):
            return self._reference(found[1] or found[2] or found[3])
        if (members := self._class_escape(bare=True)) is not None:
            return Characters(members)
        return self._literal(self._character_escape())

    def _class_escape(self, bare: bool) -> CodePointSet | None:
        if found := self.read("[dhswDHSW]"):
            return self._finish(self._shorthand(found[0].lower(), bare), found[0].isupper())
        if found := self.read(r"([pP])(?:\{(\^?)([^}]*)\}|([^{]))"):
            name = found[4] or found[3]
            negated = (found[1] == "P") ^ bool(found[2]) ^ ("!=" in name)
            return self._finish(self._property(name), negated)
        return None

    def _finish(self, members: CodePointSet, negated: bool = False) -> CodePointSet:
        """Case is ignored before negation, so `(?i)\\P{Lu}` matches neither `A` nor `a`."""
        members = folding.with_all_cases(members) if "i" in self.flags else members
        return ~members if negated else members

    def _shorthand(self, letter: str, bare: bool) -> CodePointSet:
        if letter == "w":
            return self.word(bare)
        return properties.posix_class({"d": "digit", "h": "xdigit", "s": "space"}[letter])

    def _property(self, name: str) -> CodePointSet:
        match name.lower():
            case "word":
                return word_characters(properties.VERSION, properties.VERSION)
            case "alnum" | "blank" | "cntrl":
                return properties.posix_class(name.lower())
            case "graph":
                return ~(properties.category("Other") | WHITE_SPACE)
            case "print":
                return ~properties.category("Other")
        key, _, value = name.replace("!=", "=").replace(":", "=").rpartition("=")
        if key and _loose(key) not in _PROPERTIES:
            self.refuse(f"the property {key!r}")
        among = [_PROPERTIES[_loose(key)]] if key else ["gc", "sc", "is"]
        wanted = _loose(value)
        if among == ["gc"] and wanted in ("any", "ascii", "assigned"):
            among = ["is"]
        unknown = wanted in ("surrogate", "unknown", "zzzz") or properties.loose(value) == "isc"
        members = None if unknown else properties.lookup(wanted, *among)
        return self.fail(f"unknown property {name!r}") if members is None else members

    def _character_escape(self) -> str:
        digit = "[0-9a-fA-F]"
        if found := self.read(
            rf"x{digit}{{2}}|u{digit}{{4}}|U{digit}{{8}}|[xuU]\{{{digit}{{1,8}}\}}"
        ):
            code = int(found[0][1:].strip("{}"), 16)
            if code > LAST_CODE_POINT or 0xD800 <= code <= 0xDFFF:
                self.fail(f"{code:X} is not a Unicode scalar value")
            return chr(code)
        letter = self.next("a character after the backslash")
        if letter.isascii() and letter.isalpha() and letter not in CONTROL_ESCAPES:
            self.fail(rf"unknown or malformed escape `\{letter}`")
        return CONTROL_ESCAPES.get(letter, letter)

    # Classes

    def _class(self) -> CodePointSet:
        negated = self.take("^")
        opening = self.read(r"\]|-*")  # These are literal here, and start no range.
        assert opening
        with self.nested():
            members = self._finish(union([CodePointSet.of(opening[0]), *self._class_items()]))
            while found := self.read("&&|--|~~"):
                members = _OPERATORS[found[0]](members, self._finish(union(self._class_items())))
        self.next("a closing `]`")
        return ~members if negated else members

    def _class_items(self) -> Iterator[CodePointSet]:
        while not self.sees(r"\]|&&|--|~~"):
            posix = self.sees(r"\[:(\^?)([a-z]+):\]")
            if posix and posix[2] in properties.ASCII_CLASSES:
                self.position = posix.end()
                yield self._finish(properties.ASCII_CLASSES[posix[2]], bool(posix[1]))
            elif self.take("["):
                yield self._class()
            else:
                yield self._class_range()

    def _class_range(self) -> CodePointSet:
        word = self.sees(r"\\[wW]")
        start = self._class_item()
        if (word and self.word_is_bracketed) or not self.read(r"-(?![-\]])"):
            return CodePointSet.of(start) if isinstance(start, str) else start
        end = self._class_item()
        if not isinstance(start, str) or not isinstance(end, str):
            self.fail("a range must run from one character to another")
        if start > end:
            self.fail(f"the range from {start!r} to {end!r} is empty")
        return CodePointSet([(ord(start), ord(end))])

    def _class_item(self) -> str | CodePointSet:
        if not self.take("\\"):
            return self.next("a closing `]`")
        if self.take("b"):
            return "\b"
        if found := self.read("[kzABGKR]"):
            return found[0]
        if self.sees(r"\d"):
            self.fail("a class cannot hold a backreference")
        members = self._class_escape(bare=False)
        return self._character_escape() if members is None else members


class OnigurumaModeParser(FancyParser):
    """The syntax `oniguruma`: lines for `^` and `$`, stacked quantifiers, Oniguruma's words."""

    line_start = Anchor.LINE_START_BEFORE_END
    word_is_bracketed = True

    def __init__(self, source: str) -> None:
        super().__init__(source)
        self.flags = frozenset("m")

    def quantified(self, node: Node) -> Node:
        while True:
            counted = self._skip_comments() == "{"
            if (repeat := self.repeat(node)) is None:
                return node
            if repeat.most is not None and repeat.most < repeat.least:
                node = Atomic(Repeat(node, repeat.most, repeat.least, repeat.lazy))
            else:
                node = Atomic(repeat) if not counted and self.take("+") else repeat
            if repeat.body == EMPTY:  # It takes one quantifier, to no effect.
                return EMPTY

    def repeatable(self, node: Node) -> bool:
        return not isinstance(node, Look | Anchor)

    def word(self, bare: bool) -> CodePointSet:
        return properties.bare_word() if bare else properties.posix_class("word")

    def word_edge(self) -> Node | None:
        return None


def _may_vary(node: Node) -> bool:
    """Whether 1.0.0 takes the width for variable, as it does even for `\\b?`."""
    if isinstance(node, Repeat) and node.least != node.most:
        return True
    least, most = width(node)
    inner = [] if isinstance(node, Look) else children(node)
    return least != most or any(map(_may_vary, inner))


def _loose(name: str) -> str:
    return properties.loose(name[2:] if name[:2].lower() == "is" else name)
