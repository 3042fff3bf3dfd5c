"""What a tokenizer file suggests asking about. Any text will do as a file, however broken."""

import json
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from tokparity.format.byte_level import BYTE_LETTERS, FALLBACK_TOKENS, from_byte_letters
from tokparity.format.options import Json
from tokparity.generate.pipeline import all_steps, mentions, telling_kinds

_SURROGATE = re.compile("[\ud800-\udfff]")
_BYTE_TOKENS = frozenset(FALLBACK_TOKENS)
_MARKING = ("prepend", "replacement")


@dataclass(frozen=True)
class Material:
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
    max_length: int | None  # of the file's own truncation

    @classmethod
    def of(cls, document: Json) -> "Material":
        model, steps = _get(document, "model", dict) or {}, all_steps(document)
        ids = _ids(model.get("vocab"))
        entries = _get(document, "added_tokens", list) or []
        added = [content for entry in entries if (content := _get(entry, "content", str))]
        markers = {_get(step, key, str) for step in steps for key in _MARKING}
        encoders = [step.get("type") for step in all_steps(document | {"decoder": None})]
        longer = [token for token in ids if len(token) > 1 and token not in _BYTE_TOKENS]
        return cls(
            ids=ids,
            tokens=list(ids),
            longer_tokens=longer or list(ids) or ["a"],
            merges=_get(model, "merges", list) or [],
            added=added,
            added_ids=_added_ids(added, ids),
            mentions=list(mentions(steps)),
            kinds=telling_kinds(steps),
            is_byte_level=model.get("byte_level") is True or "ByteLevel" in encoders,
            affixes=(
                _get(model, "continuing_subword_prefix", str) or "",
                _get(model, "end_of_word_suffix", str) or "",
            ),
            space_markers=frozenset(m for m in markers | {"▁"} if m and not m.isalnum()),
            word_limit=_get(model, "max_input_chars_per_word", int),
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
        parts = merge.split(" ") if isinstance(merge, str) else merge
        if not isinstance(parts, list):
            return ""
        return self.text_of("".join(str(part).removeprefix(self.affixes[0]) for part in parts))

    def spelled(self, text: str) -> list[int]:
        """The ids of the text's bytes, where the vocabulary has them, or else of its characters."""
        characters = [self.ids[character] for character in text if character in self.ids]
        return max(self.ids_of_bytes(text.encode()), characters, key=len)

    def ids_of_bytes(self, data: bytes) -> list[int]:
        names = BYTE_LETTERS if self.is_byte_level else FALLBACK_TOKENS
        return [self.ids[names[byte]] for byte in data if names[byte] in self.ids]


@lru_cache(maxsize=4)
def material_of(tokenizer: str) -> Material:
    try:
        document = json.loads(tokenizer)
        if re.search(r"\\u[dD]", tokenizer):  # a lone surrogate could not be sent to a worker
            document = json.loads(_SURROGATE.sub("?", json.dumps(document, ensure_ascii=False)))
    except (ValueError, RecursionError):
        document = None
    return Material.of(document if isinstance(document, dict) else {})


def _get(holder: object, key: str, kind: type) -> Any:
    value = holder.get(key) if isinstance(holder, dict) else None
    return value if type(value) is kind else None


def _ids(vocab: object) -> dict[str, int]:
    if isinstance(vocab, dict):
        return {token: id for token, id in vocab.items() if type(id) is int and 0 <= id < 2**32}
    entries = enumerate(vocab if isinstance(vocab, list) else ())
    return {str(entry[0]): id for id, entry in entries if type(entry) is list and entry}


def _added_ids(added: list[str], ids: dict[str, int]) -> list[int]:
    """As the reference numbers them: it ignores the ids that the file gives."""
    new = {
        token: len(ids) + n
        for n, token in enumerate(t for t in dict.fromkeys(added) if t not in ids)
    }
    return [ids.get(token, new.get(token, 0)) for token in added]
