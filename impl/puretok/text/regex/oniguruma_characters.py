r"""The part of Oniguruma's syntax that stands for characters: escapes and classes.

Quirk: `\xe9` and `\351` are bytes, and several in a row must make a UTF-8 character. A byte that
can start none is allowed in a class, where it matches nothing: `[\x00-\xff]` is only ASCII. Such a
stray byte is held as a lone surrogate, as by Python's `surrogateescape`.
"""

from collections.abc import Iterator

from puretok.text.codepoints import LAST_CODE_POINT, CodePointSet, union
from puretok.text.regex import folding, properties
from puretok.text.regex.parser import CONTROL_ESCAPES, Parser
from puretok.text.regex.tree import Characters, Concatenation, Node, choice

_SHORTHANDS = {"d": "digit", "h": "xdigit", "s": "space", "w": "word"}
_ASCII_FLAGS = {"digit": "D", "space": "S", "word": "W"}
_NESTED_CLASS = r"\[(?!:\^?[a-zA-Z]+:\])"
_LEAD_BYTES = range(0xC0, 0xF5)
_STRAY = 0xDC00
_STRAY_BYTES = CodePointSet([(_STRAY + 0x80, _STRAY + 0xFF)])
_BYTES = properties.ASCII | _STRAY_BYTES


class CharacterParser(Parser):
    """`bare` means outside brackets."""

    def class_escape(self, bare: bool) -> CodePointSet | None:
        if found := self.read("[dhswDHSW]"):
            members = self.named(_SHORTHANDS[found[0].lower()], bare)
            return ~members if found[0].isupper() else members
        if found := self.read(r"([pP])\{(\^?)([^}]*)(\}?)"):
            letter, caret, name, closed = found.groups()
            members = self._property(name, bare) if closed else self.fail(r"`\p{` is not closed")
            return ~members if (letter == "P") != bool(caret) else members
        return None

    def named(self, name: str, bare: bool = False) -> CodePointSet:
        if "P" in self.flags or _ASCII_FLAGS.get(name) in self.flags:
            return properties.ASCII_CLASSES[name]
        return properties.bare_word() if bare and name == "word" else properties.posix_class(name)

    def _property(self, name: str, bare: bool) -> CodePointSet:
        key = properties.loose(name)
        if key == "word" and bare:
            return self.named(key, bare)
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

    def character_escape(self, bare: bool) -> str:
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
            return self._bytes(bare)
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

    def _bytes(self, bare: bool) -> str:
        data = bytearray()
        while found := self.read(r"\\" * bool(data) + "(?:x([0-9a-fA-F]{0,2})|([0-7]{1,3}))"):
            code = int(found[2], 8) if found[2] else int(found[1] or "0", 16)
            if code > 0xFF:
                self.refuse(r"an octal escape above `\377`")
            data.append(code)
            text = data.decode(errors="surrogateescape")
            if len(text) == 1 and text not in _STRAY_BYTES:
                return text
            if data[0] not in _LEAD_BYTES and (not bare or data[0] >= _LEAD_BYTES.stop):
                return text
            if len(data) == 4:
                break
        return self.refuse(r"bytes that are not UTF-8 (the code point E9 is `\x{e9}`)")

    def bracket_class(self) -> Node:
        negated = self.take("^")
        members = self._class_members()
        if "i" in self.flags:
            members = folding.with_all_cases(members)
        if negated:
            # Quirk: a negated class of single bytes judges a character by its first byte.
            by_first_byte = chr(_STRAY + _LEAD_BYTES.start) in members and not members - _BYTES
            return Characters(properties.ASCII - members if by_first_byte else ~members)
        if "i" in self.flags:
            return Concatenation((choice([Characters(members), *folding.long_forms(members)]),))
        return Characters(members)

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
        ends = start[-1], end[0]  # Each may be a list, as in `\x{41 42}`.
        first, last = (ord(each) - _STRAY * (each in _STRAY_BYTES) for each in ends)
        if first > last:
            self.fail(f"the range from {start!r} to {end!r} is empty")
        members = CodePointSet([(first, last)])
        if all(each in _BYTES for each in ends):
            members = (members | CodePointSet([(_STRAY + first, _STRAY + last)])) & _BYTES
        return members | CodePointSet.of(start + end)

    def _class_item(self) -> str | CodePointSet:
        if found := self.read(r"\[:(\^?)([a-zA-Z]+):\]"):
            if found[2] not in properties.ASCII_CLASSES:
                self.fail(f"unknown POSIX class {found[2]!r}")
            return ~self.named(found[2]) if found[1] else self.named(found[2])
        if not self.take("\\"):
            return self.next("a closing `]`")
        if self.take("b"):
            return "\b"
        members = self.class_escape(bare=False)
        return self.character_escape(bare=False) if members is None else members
