"""The two dialects of `tokenizers` 1.0.0: `fancy_regex`, and its `oniguruma` mode.

The mode borrows a few of Oniguruma's habits. It is not the dialect of 0.23.3.
"""

from puretok.text.codepoints import CodePointSet
from puretok.text.regex import folding, properties
from puretok.text.regex.fancy_characters import CharacterParser
from puretok.text.regex.parser import (
    COMMON_ESCAPES,
    NOT_NEWLINE,
    SIMPLE_QUANTIFIERS,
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

MAX_COUNT = 100_000
_SIDES = {
    "start": (False, True),
    "end": (True, False),
    "start-half": (False, None),
    "end-half": (None, False),
}
_PLAIN_ANCHORS = Anchor.TEXT_START, Anchor.TEXT_END, Anchor.LINE_START, Anchor.LINE_END


class FancyParser(CharacterParser):
    """The syntax `fancy_regex`."""

    line_start = Anchor.LINE_START
    _has_reversed_bounds = False

    def check(self, node: Node) -> None:
        super().check(node)
        # 1.0.0 has one engine for plain patterns and one for the rest. They differ on these loops.
        if self._has_reversed_bounds and not self._is_plain(node):
            self.refuse("reversed bounds such as `{3,1}` beside a look-around or the like")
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
                return Characters(self.bracket_class())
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
            self._has_reversed_bounds = True
            repeat = Repeat(node, repeat.least, repeat.least)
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
        if (members := self.class_escape(bare=True)) is not None:
            return Characters(members)
        return self._literal(self.character_escape())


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
