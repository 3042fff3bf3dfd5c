"""A lenient look at a tokenizer file's stages, for choosing text and building vocabularies.

Nothing here decides a verdict, so it may be rough: a wrong guess only makes an input less likely
to show a fault. It never raises, whatever the file holds.
"""

import re
import unicodedata
from collections.abc import Iterator

from tokparity.format.byte_level import to_byte_letters
from tokparity.format.content import regex_of
from tokparity.format.options import Json
from tokparity.generate.text.awkward import KINDS_BY_TYPE
from tokparity.generate.text.pattern_samples import samples_of

_LITERALS = ("content", "prepend", "replacement", "delimiter")
TEXT_STAGES = ("normalizer", "piece_normalizer", "pre_tokenizer", "decoder")
_BLANK_PATTERNS = {pattern: re.compile(pattern) for pattern in (r"\s+", r"\s", " {2,}")}


def mentions(steps: list[Json]) -> Iterator[str]:
    """The strings that these components look for or write."""
    for step in steps:
        pattern = step.get("pattern")
        literal = pattern.get("String") if isinstance(pattern, dict) else None
        for value in (literal, *map(step.get, _LITERALS)):
            if value and isinstance(value, str):
                yield value
        if regex := regex_of(step):
            yield from samples_of(regex)


def awkward_kinds(steps: list[Json]) -> list[tuple[str, ...]]:
    return [kind for step in steps for kind in KINDS_BY_TYPE.get(str(step.get("type")), ())]


def roughly_applied(steps: list[Json], text: str) -> str:
    """Roughly what well-formed normalizers and pre-tokenizers make of a text, left unsplit."""
    for step in steps:
        text = _rewritten(step, text)
    return text


def may_erase(normalizers: list[Json], text: str) -> bool:
    """Whether normalizing could leave nothing. When in doubt, it could."""
    for step in normalizers:
        regex = regex_of(step)
        if regex is not None and regex not in _BLANK_PATTERNS:
            # Any part may be replaced: at worst, all of it.
            if may_erase([other for other in normalizers if other is not step], step["content"]):
                return True
        elif step["type"] != "Prepend":
            text = _rewritten(step, text)
    erasers = {"Strip", "Precompiled", "Nmt", "BertNormalizer", "StripAccents", "Replace"}
    is_solid = any(unicodedata.category(character)[0] in "LNP" for character in text)
    return not text or (not is_solid and any(step["type"] in erasers for step in normalizers))


def _rewritten(step: Json, text: str) -> str:
    match step:
        case {"type": "NFC" | "NFD" | "NFKC" | "NFKD" as form}:
            return unicodedata.normalize(form, text)
        case {"type": "Precompiled"}:
            return unicodedata.normalize("NFKC", text)
        case {"type": "Lowercase"}:
            return _lowercase(text)
        case {"type": "StripAccents"}:
            return _without_marks(text)
        case {"type": "BertNormalizer", "lowercase": lowercase, "strip_accents": strip}:
            if lowercase if strip is None else strip:
                text = _without_marks(unicodedata.normalize("NFD", text))
            return _lowercase(text) if lowercase else text
        case {"type": "Prepend", "prepend": str(prefix)}:
            return prefix + text
        case {"type": "Replace", "pattern": {"String": str(old)}, "content": str(new)}:
            return text.replace(old, new)
        case {"type": "Replace", "pattern": {"Regex": regex}} if regex in _BLANK_PATTERNS:
            return _BLANK_PATTERNS[regex].sub(lambda _: step["content"], text)
        case {"type": "Metaspace", "replacement": str(marker)}:
            return text.replace(" ", marker)
        case {"type": "ByteLevel"}:
            return to_byte_letters(text)
    return text


def _lowercase(text: str) -> str:
    return text.replace("Σ", "σ").lower()


def _without_marks(text: str) -> str:
    if text.isascii():
        return text
    return "".join([each for each in text if unicodedata.category(each)[0] != "M"])
