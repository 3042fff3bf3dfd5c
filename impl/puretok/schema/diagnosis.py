"""Diagnosis: what a file is, when it is not a tokenizer file, and how to mend it."""

import codecs
import json
import re
from collections.abc import Collection

_START = re.compile(r'\{\s*"(?:version|model|truncation|added_tokens)"')
_UNFINISHED_VALUE = re.compile(r"[\w.+\\-]{0,24}\s*")
_NEIGHBOURS = {
    "tokenizer_config.json": {"tokenizer_class", "added_tokens_decoder", "model_max_length"},
    "config.json": {"architectures", "model_type"},
    "special_tokens_map.json": {"bos_token", "eos_token", "unk_token", "pad_token"},
}


def of_bytes(data: bytes, error: UnicodeDecodeError) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"\0" in data[:2]:
        return "the file is in UTF-16; save it as UTF-8"
    if error.reason == "unexpected end of data":
        return "the file is cut off inside a character; copy or download it again"
    return f"the file is not UTF-8 text (at byte {error.start:,}); expected a tokenizer.json"


def of_text(text: str, error: json.JSONDecodeError) -> str:
    opening = text.lstrip()[:100]
    place = f"line {error.lineno}, column {error.colno}"
    if not opening:
        return "the file is empty"
    if opening[0] == "\ufeff":
        return "the file starts with a byte order mark (BOM); save it as UTF-8 without one"
    if "\0" in opening[:2]:
        return "the file is in UTF-16; save it as UTF-8"
    if opening.startswith("version https://git-lfs"):
        return "this is a Git LFS pointer, not the file itself; run `git lfs pull`"
    if opening.lower().startswith(("<!doctype html", "<html")):
        return "this is an HTML page; download the raw file instead"
    if opening[0] != "{" and (start := _START.search(text)):
        return _of_preamble(text[: start.start()])
    if error.msg == "Extra data":
        return f"there is text after the JSON, from {place}; remove it"
    if opening[0] == "{" and _is_cut_off(text, error):
        return f"the JSON is cut off at {place}; copy or download the file again"
    return f"this is not JSON: {error.msg.removesuffix(' at').lower()} at {place}"


def _of_preamble(preamble: str) -> str:
    lines = preamble.strip().splitlines()
    if any(line.startswith("```") for line in lines):
        return "the JSON is inside a Markdown code fence; keep only the JSON"
    if len(lines) == 1:
        return f"a title line, {lines[0][:60]!r}, stands before the JSON; remove it"
    return f"{len(lines)} lines of page text stand before the JSON; download the raw file instead"


def _is_cut_off(text: str, error: json.JSONDecodeError) -> bool:
    in_string = error.msg.startswith("Unterminated string")
    return in_string or _UNFINISHED_VALUE.fullmatch(text, error.pos) is not None


def neighbour(keys: Collection[str]) -> str | None:
    """The name of another file of a model's folder that has these top-level keys."""
    return next((name for name, own in _NEIGHBOURS.items() if not own.isdisjoint(keys)), None)
