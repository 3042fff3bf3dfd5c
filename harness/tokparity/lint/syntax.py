"""Parsing a file for lint: as much of it as there is, and with what parsers disagree on noted."""

import json
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from tokparity.core.words import show
from tokparity.lint.problem import ROOT, Problem, child, problem

_DEEPEST = 127  # the reference's parser stops here
_STRING = r'"(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9A-Fa-f]{4})*+"'
_STRING_OR_SLIP = re.compile(rf"({_STRING})|//[^\n]*|/\*[^\0]{{0,2000}}?\*/|,(?=\s*[\]}}])")
_STRING_OR_PUNCTUATION = re.compile(rf"{_STRING}|[\[\]{{}},]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_LARGE = ("$.model.vocab", "$.model.merges")
_CLOSERS = {"{": "}", "[": "]"}


class _Repeating(dict[str, Any]):
    """An object in which some key occurs more than once."""

    repeats: dict[str, list[Any]]


def parse(text: str) -> tuple[Any, list[Problem]]:
    """The value, made fit to be written as JSON again. Raises JSONDecodeError."""
    try:
        holder = [json.loads(text, object_pairs_hook=_object, parse_int=_integer)]
    except RecursionError:
        return None, [_too_deep(ROOT)]
    problems = list(_clean(holder, None, 0))
    return holder[0], problems


def salvage(text: str) -> tuple[str, bool]:
    """Valid JSON from broken JSON, and whether all of it is there: `{"a":[1,2` -> `{"a":[1]}`."""
    text = _STRING_OR_SLIP.sub(lambda match: match[1] or "", text)
    try:
        end = json.JSONDecoder(parse_int=float).raw_decode(text)[1]
        return text[:end], not text[end:].strip()
    except json.JSONDecodeError as error:
        end = error.pos
    except RecursionError:
        return "{}", False
    unclosed: list[str] = []
    cut = 0
    for match in _STRING_OR_PUNCTUATION.finditer(text, 0, end):
        if match[0] in _CLOSERS:
            unclosed.append(_CLOSERS[match[0]])
        elif match[0] in ("]", "}"):
            unclosed.pop()
        elif match[0] != ",":
            continue
        cut = match.start() if match[0] == "," else match.end()
    return text[:cut] + "".join(reversed(unclosed)) or "{}", False


def _integer(digits: str) -> int | float:
    return int(digits) if len(digits) <= 20 else float(digits)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) == len(pairs):
        return members
    values = defaultdict(list)
    for key, value in pairs:
        values[key].append(value)
    repeating = _Repeating(members)
    repeating.repeats = {key: found for key, found in values.items() if len(found) > 1}
    return repeating


def _clean(holder: Any, path: str | None, depth: int) -> Iterator[Problem]:
    """Replace, in place, what Python's parser accepts and the reference's does not."""

    def place(key: str | int) -> str:
        return child(path, key) if path else ROOT

    for key, values in getattr(holder, "repeats", {}).items():
        listed = ", ".join(map(show, values[:5]))
        message = f"The key {show(key)} occurs {len(values)} times, with the values {listed}."
        yield problem("repeated-key", place(key), message)
    if path in _LARGE and _is_writable(holder):
        return
    for key, value in list(holder.items() if isinstance(holder, dict) else enumerate(holder)):
        if isinstance(key, str) and _SURROGATE.search(key):
            yield _half_character(place(key), key)
            del holder[key]
            holder[key := _SURROGATE.sub("\ufffd", key)] = value
        if isinstance(value, str) and _SURROGATE.search(value):
            yield _half_character(place(key), value)
            holder[key] = _SURROGATE.sub("\ufffd", value)
        elif isinstance(value, float) and not math.isfinite(value):
            message = f"{json.dumps(value)} is not a number that JSON allows."
            yield problem("bad-value", place(key), message, fix="Write a finite number.")
            holder[key] = 0
        elif isinstance(value, dict | list) and depth >= _DEEPEST:
            yield _too_deep(place(key))
            holder[key] = None
        elif isinstance(value, dict | list):
            yield from _clean(value, place(key), depth + 1)


def _is_writable(value: Any) -> bool:
    """Many times quicker than looking at each item."""
    try:
        json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError):
        return False
    return True


def _half_character(path: str, text: str) -> Problem:
    message = f"{show(text)} holds a lone surrogate, which is half of a character."
    return problem("bad-value", path, message)


def _too_deep(path: str) -> Problem:
    message = f"Values are nested more than {_DEEPEST} deep."
    return problem("bad-value", path, message, fix="Flatten the nested Sequences.")
