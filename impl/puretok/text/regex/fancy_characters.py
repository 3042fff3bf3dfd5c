"""The part of 1.0.0's syntaxes that stands for characters: escapes and classes."""

import operator
from collections.abc import Iterator

from puretok.text.codepoints import LAST_CODE_POINT, CodePointSet, union
from puretok.text.regex import folding, properties
from puretok.text.regex.parser import CONTROL_ESCAPES, Parser
from puretok.text.unicode import WHITE_SPACE, word_characters

_OPERATORS = {"&&": operator.and_, "--": operator.sub, "~~": operator.xor}
_PROPERTIES = {
    "gc": "gc",
    "generalcategory": "gc",
    "sc": "sc",
    "script": "sc",
    "scx": "scx",
    "scriptextensions": "scx",
}


class CharacterParser(Parser):
    """`bare` means outside brackets."""

    word_is_bracketed = False
    """Whether `\\w` in a class acts as a nested class, so that a hyphen may follow it."""

    def word(self, bare: bool) -> CodePointSet:
        return word_characters(properties.VERSION, properties.VERSION)

    def class_escape(self, bare: bool) -> CodePointSet | None:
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

    def character_escape(self) -> str:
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

    def bracket_class(self) -> CodePointSet:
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
                yield self.bracket_class()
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
        members = self.class_escape(bare=False)
        return self.character_escape() if members is None else members


def _loose(name: str) -> str:
    return properties.loose(name[2:] if name[:2].lower() == "is" else name)
