"""AddedToken: one such string, and how it is matched."""

from typing import NamedTuple

from puretok.rules import Rules
from puretok.schema.json_text import Json, dump
from puretok.schema.keywords import lenient
from puretok.schema.kinds import BOOLEAN, ID, TEXT, Kind, refuse
from puretok.schema.record import Record, option


class Entry(NamedTuple):
    """An added token as a tokenizer keeps it."""

    content: str
    single_word: bool
    lstrip: bool
    rstrip: bool
    normalized: bool
    special: bool


class AddedToken:
    """`normalized` is by default the opposite of `special`."""

    @lenient
    def __init__(
        self,
        content: str | None = None,
        single_word: bool = False,
        lstrip: bool = False,
        rstrip: bool = False,
        normalized: bool | None = None,
        special: bool = False,
    ) -> None:
        self.content = "" if content is None else content
        self.single_word = single_word
        self.lstrip = lstrip
        self.rstrip = rstrip
        self.special = special
        self._normalized = normalized if normalized is None else BOOLEAN.accept(normalized)

    def __setattr__(self, name: str, value: object) -> None:
        if name in Entry._fields:
            value = TEXT.accept(value) if name == "content" else BOOLEAN.accept(value)
        super().__setattr__(name, value)

    @property
    def normalized(self) -> bool:
        return not self.special if self._normalized is None else self._normalized

    @normalized.setter
    def normalized(self, value: bool) -> None:
        self._normalized = value

    def _entry(self) -> Entry:
        return Entry._make([getattr(self, name) for name in Entry._fields])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, AddedToken) and self._entry() == other._entry()

    def __lt__(self, other: object) -> bool:
        """Quirk: tokens can be sorted, but none comes before another."""
        return False

    __le__ = __gt__ = __ge__ = __lt__

    def __hash__(self) -> int:
        return hash(self.content)

    def __str__(self) -> str:
        return self.content

    def __repr__(self) -> str:
        names = ("rstrip", "lstrip", "single_word", "normalized", "special")
        flags = ", ".join(f"{name}={getattr(self, name)}" for name in names)
        return f"AddedToken({dump(self.content)}, {flags})"

    def __getstate__(self) -> dict[str, object]:
        return self._entry()._asdict()

    def __setstate__(self, state: dict[str, object]) -> None:
        for name, value in state.items():
            setattr(self, name, value)


def entry_of(token: str | AddedToken, special: bool) -> Entry:
    """What `add_tokens` or, with `special`, `add_special_tokens` makes of an argument."""
    if not isinstance(token, AddedToken):
        token = AddedToken(TEXT.accept(token))
    if special:  # Quirk: the caller's own token changes too.
        token.special = True
    return token._entry()


class _ListedToken(Record):
    """An added token in a file. Quirk: its `id` must be there, but is not obeyed."""

    refuses_repeated_keys = True

    id: int = option(ID)
    content: str = option(TEXT)
    single_word: bool = option(BOOLEAN)
    lstrip: bool = option(BOOLEAN)
    rstrip: bool = option(BOOLEAN)
    normalized: bool = option(BOOLEAN)
    special: bool = option(BOOLEAN)


_ListedToken.__name__ = "an added token"


class _Entry(Kind[Entry]):
    def read(self, value: Json, rules: Rules) -> Entry:
        if not isinstance(value, dict):
            refuse(value, "an object")
        listed = vars(_ListedToken.read(value, rules))
        return Entry._make(map(listed.__getitem__, Entry._fields))


ENTRY = _Entry()
