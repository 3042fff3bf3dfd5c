"""What a tokenizer file suggests asking about. Any text will do as a file, however broken."""

from dataclasses import dataclass
from typing import Any

from tokparity.core.recent import of_file
from tokparity.format import content
from tokparity.format.byte_level import BYTE_LETTERS, FALLBACK_TOKENS, from_byte_letters
from tokparity.format.options import Json
from tokparity.generate.pipeline import TEXT_STAGES, awkward_kinds, mentions

_BYTE_TOKENS = frozenset(FALLBACK_TOKENS)
_MARKING = ("prepend", "replacement")


@dataclass(frozen=True)
class Hints:
    ids: dict[str, int]  # of the model's tokens
    tokens: list[str]  # the model's
    longer_tokens: list[str]  # without single characters and bytes, unless there is nothing else
    merges: list[Any]  # as the file spells them
    added: list[str]
    added_ids: list[int]
    mentions: list[str]  # what components look for or write
    kinds: list[tuple[str, ...]]  # of awkward text, on which its components decide something
    is_byte_level: bool
    affixes: tuple[str, str]
    space_markers: frozenset[str]
    word_limit: int | None
    normalizers: list[Json]
    max_length: int | None  # of the file's own truncation

    @classmethod
    def of(cls, document: Json) -> "Hints":
        model, stages = content.model_of(document), content.steps(document, *TEXT_STAGES)
        ids = {t: id for t, id in content.vocabulary(document).items() if _is_id(id)}
        added = [token["content"] for token in content.added_tokens(document) if token["content"]]
        every_id = content.token_ids(document) if added else {}
        markers = {_get(step, key, str) for step in stages for key in _MARKING}
        longer = [token for token in ids if len(token) > 1 and token not in _BYTE_TOKENS]
        return cls(
            ids=ids,
            tokens=list(ids),
            longer_tokens=longer or list(ids) or ["a"],
            merges=_get(model, "merges", list) or [],
            added=added,
            added_ids=list(filter(_is_id, map(every_id.__getitem__, added))),
            mentions=list(mentions(stages)),
            kinds=awkward_kinds(stages),
            is_byte_level=content.is_byte_level(document),
            affixes=content.affixes(model),
            space_markers=frozenset(m for m in markers | {"▁"} if m and not m.isalnum()),
            word_limit=_get(model, "max_input_chars_per_word", int),
            normalizers=content.steps(document, "normalizer"),
            max_length=_get(document.get("truncation"), "max_length", int),
        )

    def text_of(self, token: str) -> str:
        """Text that may well give this token: `Ġcat` and `▁cat` come from ` cat`."""
        token = token.removeprefix(self.affixes[0]).removesuffix(self.affixes[1])
        if self.is_byte_level:
            token = from_byte_letters(token)
        for marker in sorted(self.space_markers):
            token = token.replace(marker, " ")
        return token

    def merged(self, merge: object) -> str:
        """The text of a merge's two parts."""
        return self.text_of("".join(content.tokens_of_merge(merge, self.affixes[0])[2:]))

    def spelled(self, text: str) -> list[int]:
        """The ids of the text's bytes, where the vocabulary has them, or else of its characters."""
        characters = [self.ids[character] for character in text if character in self.ids]
        return max(self.ids_of_bytes(text.encode()), characters, key=len)

    def ids_of_bytes(self, data: bytes) -> list[int]:
        names = BYTE_LETTERS if self.is_byte_level else FALLBACK_TOKENS
        return [self.ids[names[byte]] for byte in data if names[byte] in self.ids]


@of_file
def hints_of(tokenizer: str) -> Hints:
    return Hints.of(content.parse(tokenizer))


def _is_id(number: int) -> bool:
    """Any other could not be sent to a worker."""
    return type(number) is int and 0 <= number < 2**32


def _get(holder: object, key: str, kind: type) -> Any:
    value = holder.get(key) if isinstance(holder, dict) else None
    return value if type(value) is kind else None
