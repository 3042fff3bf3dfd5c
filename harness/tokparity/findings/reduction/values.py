"""Passes that shrink the data inside components: numbers, patterns, templates and tables."""

import re
from collections.abc import Iterator
from copy import deepcopy
from functools import reduce
from operator import getitem
from typing import Any, TypeAlias

from tokparity.findings.reduction.components import ask_of_component
from tokparity.findings.reduction.reducer import Reducer
from tokparity.findings.witness import Witness
from tokparity.format.charsmap import compile_charsmap
from tokparity.format.content import Site, sites
from tokparity.format.request_features import SETTINGS

Path: TypeAlias = tuple[str | int, ...]

_COUNTS = frozenset(
    {"max_length", "stride", "Fixed", "length", "pad_to_multiple_of", "start", "stop"}
    | {"max_input_chars_per_word"}
)
_SMALL_COUNTS = (1, 2, 3, 4, 6, 8)
_LEXEME = re.compile(r"\\[pPx]\{[^}]*\}|\\.|\[:\^?\w+:\]|\(\?[<a-z-]*[:=!>)]|\{[\d,]+\}|.", re.S)
_MOST_LEXEMES_TO_SLICE = 24
_LONGEST_RULE = 4  # characters


def shrink_numbers(reducer: Reducer) -> None:
    """A limit and the text that reaches it must shrink together."""
    for path, number in sorted(_find(reducer.document, _COUNTS), key=lambda found: str(found[1])):
        if isinstance(number, int):
            lowered = [_with(reducer.witness, path, n) for n in _smaller(number)]
            _attempt_with_shorter_text(reducer, lowered, number)
    for name in SETTINGS:
        for argument, number in (getattr(reducer.witness.request, name) or {}).items():
            if argument in _COUNTS and isinstance(number, int):
                start = reducer.witness
                given = getattr(start.request, name)
                lowered = [start.asking(**{name: given | {argument: n}}) for n in _smaller(number)]
                _attempt_with_shorter_text(reducer, lowered, number)


def shrink_patterns(reducer: Reducer) -> None:
    for path, source in list(_find(reducer.document, {"Regex", "String", "pattern"})):
        if isinstance(source, str):
            _shrink_pattern(reducer, path, source)


def shrink_templates(reducer: Reducer) -> None:
    for key in ("single", "pair", "special_tokens"):
        for path, value in list(_find(reducer.document, {key})):
            _shrink_collection(reducer, path, value)


def shrink_charsmaps(reducer: Reducer) -> None:
    """A published table has 240 kB. Build one with just the rules that the text meets."""
    found = list(_find(reducer.document, {"precompiled_charsmap"}))
    tables = (site for site in sites(reducer.document) if "precompiled_charsmap" in site.fields)
    for (path, table), site in zip(found, tables, strict=False):
        small = compile_charsmap(_rules_met(reducer, site) or {"\x01": ""})
        if len(small) < len(str(table)):
            reducer.attempt(_with(reducer.witness, path, small))


def _smaller(number: int) -> list[int]:
    return [n for n in dict.fromkeys((*_SMALL_COUNTS, number // 2, number - 1)) if 0 < n < number]


def _attempt_with_shorter_text(reducer: Reducer, lowered: list[Witness], number: int) -> None:
    is_long = max(map(len, reducer.witness.texts), default=0) >= number > max(_SMALL_COUNTS)
    if not reducer.attempt_any(lowered) or is_long:
        reducer.attempt_any(
            (
                witness.with_texts(lambda text: text[:length])  # noqa: B023
                for witness in lowered[: len(_SMALL_COUNTS)]
                for length in (range(1, 20) if is_long else ())
            ),
            may_gain_features=True,
        )


def _shrink_pattern(reducer: Reducer, path: Path, source: str) -> None:
    start, lexemes = reducer.witness, _LEXEME.findall(source)
    shorter = source.split("|") if len(lexemes) > _MOST_LEXEMES_TO_SLICE else _slices(lexemes)
    if not reducer.attempt_any(_with(start, path, part) for part in shorter if part != source):
        reducer.shrink(lexemes, lambda kept: _with(start, path, "".join(kept)))
    if reducer.witness == start and path[-1] != "String" and len(source) > 1:
        # One spelling for all patterns that match a plain letter, and one for an empty match.
        plain = [form.format(c) for c in sorted(set("".join(start.texts)))[:3] for form in _FORMS]
        if source not in plain:
            reducer.attempt_any((_with(start, path, p) for p in plain), may_gain_features=True)


_FORMS = ("{}", "{}*")


def _slices(lexemes: list[str]) -> list[str]:
    """Brackets go only in pairs, which dropping one run cannot do."""
    size = len(lexemes)
    return ["".join(lexemes[at : at + n]) for n in range(1, size) for at in range(size - n + 1)]


def _shrink_collection(reducer: Reducer, path: Path, value: Any) -> None:
    start = reducer.witness
    if isinstance(value, dict):
        reducer.shrink(list(value.items()), lambda kept: _with(start, path, dict(kept)))
    elif isinstance(value, list):
        # The texts stay: a template without them is a fault of its own in many implementations.
        texts = {i for i, piece in enumerate(value) if "seq" in str(piece).lower()[:8]}
        reducer.shrink(
            [i for i in range(len(value)) if i not in texts],
            lambda kept: _with(start, path, [value[i] for i in sorted(texts.union(kept))]),
        )


def _rules_met(reducer: Reducer, site: Site) -> dict[str, str]:
    keys = sorted(
        {
            text[at : at + length]
            for text in reducer.witness.texts
            for at in range(min(len(text), 100))
            for length in range(1, _LONGEST_RULE + 1)
            if "\0" not in text[at : at + length]
        },
        key=lambda key: (len(key), key),
    )
    rules: dict[str, str] = {}
    for key, (result,) in zip(keys, ask_of_component(reducer, site, keys), strict=False):
        if result != "".join(rules.get(character, character) for character in key):
            rules[key] = result
    return rules


def _find(
    value: Any, keys: set[str] | frozenset[str], path: Path = ()
) -> Iterator[tuple[Path, Any]]:
    """Every value under one of these keys, outside the vocabulary."""
    if isinstance(value, dict | list):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            if key in keys:
                yield (*path, key), child
            if key not in ("vocab", "merges", "added_tokens"):
                yield from _find(child, keys, (*path, key))


def _with(witness: Witness, path: Path, value: Any) -> Witness:
    def put(document: Any) -> None:
        reduce(getitem, path[:-1], document)[path[-1]] = deepcopy(value)

    return witness.edited(put)
