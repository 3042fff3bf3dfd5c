"""The dialect of `tokenizers` 0.23.3: Oniguruma's own syntax, on UTF-8."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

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
_SHORTHANDS = {"d": "digit", "h": "xdigit", "s": "space", "w": "word"}
_ASCII_FLAGS = {"digit": "D", "space": "S", "word": "W"}
_INTERVAL = r"\{(?=,?\d)(\d*)(,?)(\d*)\}"
_ISOLATED_FLAGS = r"\(\?[-imxWDSP]+\)"
_NESTED_CLASS = r"\[(?!:\^?[a-zA-Z]+:\])"
_NAME = r"<([^>)]*)>|'([^')]*)'"


@dataclass(frozen=True)
class _Caseless(Concatenation):
    """Literal text that ignores case. Neighbours are folded as one text, so it keeps its own."""

    text: str


class OnigurumaParser(Parser):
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
                return self._class()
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
        if not name or name[0] not in properties.bare_word() or name[0] in self._named("digit"):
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
            return word_boundary(self._named("word", bare=True), negated=letter == "B")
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
        if (members := self._class_escape(bare=True)) is not None:
            return Characters(members)  # Quirk: outside brackets, these never ignore case.
        return self._literal(self._character_escape())

    def _class_escape(self, bare: bool) -> CodePointSet | None:
        if found := self.read("[dhswDHSW]"):
            members = self._named(_SHORTHANDS[found[0].lower()], bare)
            return ~members if found[0].isupper() else members
        if found := self.read(r"([pP])\{(\^?)([^}]*)(\}?)"):
            letter, caret, name, closed = found.groups()
            members = self._property(name, bare) if closed else self.fail(r"`\p{` is not closed")
            return ~members if (letter == "P") != bool(caret) else members
        return None

    def _named(self, name: str, bare: bool = False) -> CodePointSet:
        if "P" in self.flags or _ASCII_FLAGS.get(name) in self.flags:
            return properties.ASCII_CLASSES[name]
        return properties.bare_word() if bare and name == "word" else properties.posix_class(name)

    def _property(self, name: str, bare: bool) -> CodePointSet:
        key = properties.loose(name)
        if key == "word" and bare:
            return self._named(key, bare)
        if key in properties.ASCII_CLASSES and key != "punct":
            return properties.posix_class(key)
        if key in ("newline", "posixpunct"):
            return CodePointSet.of("\n") if key == "newline" else properties.posix_class("punct")
        if key == "innoblock":
            return ~properties.blocks()
        if key == "incb":
            self.refuse("the property InCB")
        members = None if key.startswith("bidim") else properties.lookup(key, "gc", "sc", "is")
        if members is None and key.startswith("in"):
            members = properties.lookup(key[2:], "blk")
        return self.fail(f"unknown property {name!r}") if members is None else members

    def _character_escape(self) -> str:
        """Read what follows a backslash, where it stands for literal text."""
        if found := self.read(r"x\{([0-9a-fA-F][^}]*)(\}?)|o\{(\d[^}]*)(\}?)"):
            return self._code_points(found[0])
        if found := self.read("u([0-9a-fA-F]{4})"):
            return chr(int(found[1], 16))
        if self.sees("u."):
            self.fail(r"`\u` takes four hexadecimal digits")
        if self.sees("c|C|M"):
            return self._control()
        if self.sees(r"x[^{]|[0-7]"):
            return self._bytes()
        letter = self.next("a character after the backslash")
        return CONTROL_ESCAPES.get(letter, letter)

    def _code_points(self, escape: str) -> str:
        base, longest = (16, 8) if escape[0] == "x" else (8, 11)
        numbers = escape[2:-1].replace("\n", " ").split(" ")
        digits = set("0123456789abcdef"[:base])
        if escape[-1] != "}" or any(n[longest:] or set(n.lower()) - digits for n in numbers):
            self.fail(f"{escape!r} is not a code point")
        codes = [int(number, base) for number in numbers if number]
        if max(codes) > LAST_CODE_POINT:
            self.refuse("a code point above U+10FFFF")
        return "".join(map(chr, codes))

    def _control(self) -> str:
        found = self.read(r"(c|C-|M-)([^\\])") or self.refuse("this control or meta escape")
        code = ord(found[2])
        if found[1] == "M-":
            return chr(code & 0xFF | 0x80)
        return chr(0x7F if found[2] == "?" else code & 0x9F)

    def _bytes(self) -> str:
        r"""Quirk: `\xe9` and `\351` are bytes, and several in a row must make a UTF-8 character."""
        data = bytearray()
        prefix = ""
        while found := self.read(prefix + "(?:x([0-9a-fA-F]{0,2})|([0-7]{1,3}))"):
            code = int(found[2], 8) if found[2] else int(found[1] or "0", 16)
            if code > 0xFF:
                self.refuse(r"an octal escape above `\377`")
            data.append(code)
            prefix = r"\\"
            if character := data.decode(errors="ignore"):
                if character.encode() == data:
                    return character
                break
        return self.fail(r"the bytes are not UTF-8 (write a code point as `\x{e9}`)")

    # Classes

    def _class(self) -> Node:
        negated = self.take("^")
        members = self._class_members()
        if "i" not in self.flags:
            return Characters(~members if negated else members)
        members = folding.with_all_cases(members)
        if negated:
            return Characters(~members)
        return Concatenation((choice([Characters(members), *folding.long_forms(members)]),))

    def _class_members(self) -> CodePointSet:
        with self.nested():
            members = union(self._class_items(first=True))
            while self.take("&&"):
                members &= union(self._class_items(first=False))
        self.next("a closing `]`")
        return members

    def _class_items(self, first: bool) -> Iterator[CodePointSet]:
        while not self.sees("&&" if first else r"\]|&&"):
            first = False
            if self.read(_NESTED_CLASS):
                yield ~self._class_members() if self.take("^") else self._class_members()
                continue
            item = self._class_item()
            if not self.read(r"-(?!\]|&&)"):
                yield CodePointSet.of(item) if isinstance(item, str) else item
            elif not (isinstance(item, str) and self.sees(_NESTED_CLASS)):  # Quirk: `a-[` is lost.
                yield self._range(item, self._class_item())

    def _range(self, start: str | CodePointSet, end: str | CodePointSet) -> CodePointSet:
        if not isinstance(start, str) or not isinstance(end, str):
            self.fail("a range must run from one character to another")
        if start[-1] > end[0]:
            self.fail(f"the range from {start!r} to {end!r} is empty")
        return CodePointSet([(ord(start[-1]), ord(end[0]))]) | CodePointSet.of(start + end)

    def _class_item(self) -> str | CodePointSet:
        if found := self.read(r"\[:(\^?)([a-zA-Z]+):\]"):
            if found[2] not in properties.ASCII_CLASSES:
                self.fail(f"unknown POSIX class {found[2]!r}")
            return ~self._named(found[2]) if found[1] else self._named(found[2])
        if not self.take("\\"):
            return self.next("a closing `]`")
        if self.take("b"):
            return "\b"
        members = self._class_escape(bare=False)
        return self._character_escape() if members is None else members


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
