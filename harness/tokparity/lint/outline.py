"""A tokenizer as the checks see it: every field there and well typed, each part with its path.

Whatever was wrong has been reported, and then replaced by a stand-in or left out.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from tokparity.core.batch import Format
from tokparity.format.byte_level import BYTE_LETTERS, FALLBACK_TOKENS
from tokparity.format.catalogue import SEQUENCE_MEMBERS
from tokparity.lint.problem import child

BYTE_ALPHABET = frozenset(BYTE_LETTERS)


@dataclass(eq=False)
class Component:
    part: str  # the top-level key
    type: str
    path: str
    written: dict[str, Any] = field(repr=False)  # as the file has it
    fields: dict[str, Any] = field(repr=False)  # in an array, a bad item is None
    members: list["Component"] = field(default_factory=list)
    is_sound: bool = True  # no item of an array or object had to be left out

    def __getitem__(self, name: str) -> Any:
        return self.fields[name]

    def at(self, *keys: str | int) -> str:
        path = self.path
        for key in keys:
            path = child(path, key)
        return path

    def walk(self) -> Iterator["Component"]:
        yield self
        for member in self.members:
            yield from member.walk()

    @property
    def regex(self) -> str | None:
        pattern = self.fields.get("pattern", {}).get("Regex")
        pattern = pattern.get("pattern") if isinstance(pattern, dict) else pattern
        return pattern if isinstance(pattern, str) else None

    def as_json(self) -> dict[str, Any]:
        if self.type == "Sequence":
            members = [member.as_json() for member in self.members]
            return {"type": self.type, SEQUENCE_MEMBERS[self.part]: members}
        return ({"type": self.type} if self.type else {}) | self.fields


class Merge(NamedTuple):
    position: int
    left: str
    right: str


@dataclass
class Outline:
    format: Format
    parts: list[Component]  # each added token is one
    unreadable: set[str] = field(default_factory=set)  # parts that may hold more than was read
    merges: list[Merge] = field(default_factory=list)  # those that the vocabulary allows
    # False in a file that is cut off before its vocabulary ends: absence then proves nothing.
    has_whole_vocabulary: bool = True

    def find(self, part: str = "", *types: str) -> list[Component]:
        """In pipeline order, Sequences and their members included."""
        return [
            component
            for top in self.parts
            if part in ("", top.part)
            for component in top.walk()
            if not types or component.type in types
        ]

    def steps(self, part: str) -> list[Component]:
        return [component for component in self.find(part) if component.type != "Sequence"]

    def lacks(self, part: str) -> bool:
        return not self.steps(part) and part not in self.unreadable

    @property
    def model(self) -> Component | None:
        return next(iter(self.find("model")), None)

    @cached_property
    def added(self) -> list[Component]:
        return [token for token in self.find("added_tokens") if token["content"]]

    @cached_property
    def vocab(self) -> dict[str, int]:
        vocab = self.model["vocab"] if self.model else {}
        if isinstance(vocab, dict):
            return vocab
        return {entry[0]: id_ for id_, entry in enumerate(vocab) if entry}

    @cached_property
    def ids(self) -> dict[str, int]:
        """Added tokens too. The reference numbers them from the vocabulary's size."""
        ids = dict(self.vocab)
        repeats = (len(self.model["vocab"]) if self.model else 0) - len(ids)
        for token in self.added:
            ids.setdefault(token["content"], len(ids) + repeats)
        return ids

    @cached_property
    def tokens(self) -> dict[int, str]:
        return {id_: token for token, id_ in self.ids.items()}

    @cached_property
    def is_byte_level(self) -> bool:
        return bool(
            self.find("pre_tokenizer", "ByteLevel")
            or self.find("normalizer", "ByteLevel")
            or (self.model and self.model.fields.get("byte_level"))
        )

    @cached_property
    def word(self) -> str:
        """Short text that the vocabulary very likely covers."""
        special = {token["content"] for token in self.added}
        plain = (token for token in self.vocab if token.isalnum() and token not in special)
        return "a" if "a" in self.vocab else next(plain, "a")

    def missing_byte_tokens(self) -> list[int]:
        return [byte for byte, token in enumerate(FALLBACK_TOKENS) if token not in self.vocab]

    def missing_byte_letters(self) -> list[int]:
        """Of the bytes that UTF-8 uses."""
        used = (*range(0xC0), *range(0xC2, 0xF5))
        return [byte for byte in used if BYTE_LETTERS[byte] not in self.vocab]

    def as_json(self) -> dict[str, Any]:
        """The mended copy, for trying examples when the file itself does not load."""
        document: dict[str, Any] = {part.part: part.as_json() for part in self.parts}
        document["version"] = self.format
        document["added_tokens"] = [t.as_json() | {"id": t["id"] or 0} for t in self.added]
        if self.model and self.model.type == "BPE":
            document["model"]["merges"] = [merge[1:] for merge in self.merges]
        elif self.model and self.model.type == "Unigram":
            document["model"]["vocab"] = [entry or ["", 0] for entry in self.model["vocab"]]
        return document
