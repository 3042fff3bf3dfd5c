"""A tokenizer as the checks see it: every field there and well typed, each part with its path.

Whatever was wrong has been reported, and then replaced by a default or left out.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from functools import cached_property, reduce
from typing import Any, NamedTuple, TypeVar

from tokparity.core.batch import Format
from tokparity.format import content
from tokparity.format.byte_level import BYTE_LETTERS, FALLBACK_TOKENS
from tokparity.format.catalogue import SEQUENCE_MEMBERS
from tokparity.format.options import Json
from tokparity.lint.problem import child

_Item = TypeVar("_Item")

BYTE_ALPHABET = frozenset(BYTE_LETTERS)


@dataclass(eq=False)
class Component:
    part: str  # the top-level key
    type: str
    path: str
    written: Json = field(repr=False)  # as the file has it
    fields: Json = field(repr=False)  # in an array, a bad item is None
    parent: "Component | None" = None  # its Sequence
    members: list["Component"] = field(default_factory=list)
    is_sound: bool = True  # no item of an array or object had to be left out

    def __getitem__(self, name: str) -> Any:
        return self.fields[name]

    def at(self, *keys: str | int) -> str:
        return reduce(child, keys, self.path)

    @property
    def regex(self) -> str | None:
        return content.regex_of(self.fields)

    def as_json(self) -> Json:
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
    components: list[Component]  # each added token is one, and so is each member of a Sequence
    unreadable: set[str] = field(default_factory=set)  # parts that may hold more than was read
    merges: list[Merge] = field(default_factory=list)  # those that the vocabulary allows
    # False in a file that is cut off before its vocabulary ends: absence then proves nothing.
    has_whole_vocabulary: bool = True

    def find(self, part: str = "", *types: str) -> list[Component]:
        """In pipeline order, Sequences and their members included."""
        found = (component for component in self.components if part in ("", component.part))
        return [component for component in found if not types or component.type in types]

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
        return content.vocabulary(self._as_read())

    @cached_property
    def ids(self) -> dict[str, int]:
        """Added tokens too."""
        return content.token_ids(self._as_read())

    @cached_property
    def tokens(self) -> dict[int, str]:
        return {id_: token for token, id_ in self.ids.items()}

    @cached_property
    def is_byte_level(self) -> bool:
        return content.is_byte_level(self._as_read())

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

    def as_json(self) -> Json:
        """The mended copy, for trying examples when the file itself does not load."""
        document: Json = self._as_read() | {"version": self.format}
        document["added_tokens"] = [t.as_json() | {"id": t["id"] or 0} for t in self.added]
        if self.model and self.model.type == "BPE":
            document["model"]["merges"] = [merge[1:] for merge in self.merges]
        elif self.model and self.model.type == "Unigram":
            document["model"]["vocab"] = [entry or ["", 0] for entry in self.model["vocab"]]
        return document

    def _as_read(self) -> Json:
        parts = {top.part: top.as_json() for top in self.components if not top.parent}
        return parts | {"added_tokens": [token.fields for token in self.added]}


def repeated(keyed: Iterable[tuple[Hashable, _Item]]) -> list[list[_Item]]:
    """The items that share a key: `[(1, "a"), (2, "b"), (1, "c")]` gives `[["a", "c"]]`."""
    groups: dict[Hashable, list[_Item]] = {}
    for key, item in keyed:
        groups.setdefault(key, []).append(item)
    return [items for items in groups.values() if len(items) > 1]
