"""Finding the tokenizer in a file as a person saved it, or saying what the file is instead.

Only what lies outside the JSON is taken away: the encoding, text above and below, and a web
page's spaces between values. The JSON is never parsed and written again, and never repaired.
Whatever is JSON and no other well-known file counts as a tokenizer, however bad.
"""

import json
import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgspec

from tokparity.core.batch import Format
from tokparity.core.visible import quoted, visible
from tokparity.files.reading import HTML_PAGE, LFS_POINTER, NotTextError, decode

_KEYS = "version|truncation|padding|added_tokens|normalizer|pre_tokenizer|post_processor|decoder"
_WEB_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u200b\u2028\u202f\u3000\ufeff"
_BLANKS = f" \t\r\n{_WEB_SPACES}"
_OPENING = re.compile(rf"""(\{{)[{_BLANKS}]*["'“](?:{_KEYS}|model)["'”]""")
_STARTS = (  # the surest first
    re.compile(rf'\A[{_BLANKS}]*(\{{)[{_BLANKS}]*"'),
    _OPENING,
    re.compile(rf"\A[{_BLANKS}]*(\{{)"),
    re.compile(rf'(?m)^[{_BLANKS}]{{0,80}}(\{{)[{_BLANKS}]*"'),
)
_STRING_OR_WEB_SPACE = re.compile(rf'("(?:[^"\\\n]|\\.)*+")|[{_WEB_SPACES}]')
# Next to the object, these show that a bracket is missing or misplaced: it is not the whole file.
_MORE_JSON_ABOVE = re.compile(r'(?:"\s*:|[\[{]|[\]}],)\s*\Z')
_MORE_JSON_BELOW = re.compile(r'\s*(?:[,}\]]|"[^"\n]*"\s*:)')
# All that can be left of a value when the file ends inside it, and a code fence after that.
_STUMP = re.compile(r'(?:"(?:[^"\\\n]|\\.)*+\\?|\\?[\w.+-]*|…)\s*(?:(?:```|~~~)[^{}]*)?\Z')

_USE_THE_TOKENIZER = "Use the model's tokenizer.json, which is usually in the same folder."
_KEYS_OF_NEIGHBOURS = {
    "a tokenizer_config.json, which holds settings for `transformers`": {
        "tokenizer_class",
        "added_tokens_decoder",
        "model_max_length",
        "do_lower_case",
        "chat_template",
    },
    "a model's config.json": {"model_type", "architectures", "transformers_version"},
    "a special_tokens_map.json": {"bos_token", "eos_token", "cls_token", "pad_token"},
}


class Damage(NamedTuple):
    code: str  # as `tokparity lint` reports it
    description: str  # completes "The file is ..."
    cure: str


_NOT_JSON_AT_ALL = {
    re.compile(r"\s*\Z"): Damage("empty-file", "empty", "Download or save it again."),
    LFS_POINTER: Damage(
        "lfs-pointer",
        "a Git LFS pointer, not the tokenizer that it stands for",
        "Run `git lfs pull` in its repository, or name it as hub:owner/name.",
    ),
    HTML_PAGE: Damage(
        "html-page",
        "an HTML page, not a tokenizer",
        "Download the raw file (on the Hub, /resolve/ in place of /blob/), or use hub:owner/name.",
    ),
    re.compile(r"#version: "): Damage("other-file", "a merges.txt", _USE_THE_TOKENIZER),
    re.compile(r"\[PAD\]\r?\n"): Damage("other-file", "a vocab.txt", _USE_THE_TOKENIZER),
    re.compile(r"IQ== 0\s"): Damage("other-file", "a tiktoken vocabulary", _USE_THE_TOKENIZER),
}


@dataclass(frozen=True)
class Unwrapped:
    text: str = field(repr=False)
    removed: tuple[str, ...] = ()  # each thing for which the reference would refuse the file
    damage: Damage | None = None
    members: dict[str, Any] = field(default_factory=dict, repr=False)  # see `_members`

    @property
    def format(self) -> Format:
        return "2.0" if self.members.get("version") == "2.0" else "1.0"

    @property
    def is_broken_json(self) -> bool:
        return self.damage is not None and self.damage.code in ("cut-off", "bad-json")


def unwrap(data: bytes) -> Unwrapped:
    try:
        text, encoding, marked = decode(data, "It")
    except NotTextError as error:
        description, _, cure = str(error).removeprefix("It is ").partition(". ")
        return Unwrapped("", damage=Damage("not-text", description, cure))
    removed = [f"the {encoding} encoding"] if encoding != "UTF-8" else []
    if marked and not removed:
        removed.append("a byte-order mark")
    damage = None
    if (members := _members(text)) is None:
        text, damage = _extract(text, removed)
        members = {} if damage else _members(text) or {}
    return Unwrapped(text, tuple(removed), damage or _neighbour(members), members)


def _members(text: str) -> dict[str, Any] | None:
    """The top-level members, or None if this is not JSON. An object or array is left empty."""
    try:
        raw = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
        return {key: _shallow(bytes(value)) for key, value in raw.items()}
    except (msgspec.MsgspecError, RecursionError):
        pass  # msgspec is quicker, but stops at NaN and lone surrogates, which the sides must judge
    try:
        value = json.loads(text, parse_int=float)
    except json.JSONDecodeError:
        return None
    except RecursionError:
        return {}
    return value if isinstance(value, dict) else {}


def _shallow(value: bytes) -> Any:
    return {} if value[:1] == b"{" else [] if value[:1] == b"[" else msgspec.json.decode(value)


def _neighbour(members: dict[str, Any]) -> Damage | None:
    """Recognise the other JSON files of a model's folder."""
    if isinstance(members.get("model"), dict):
        return None
    if len(members) > 1 and all(type(value) is int for value in members.values()):
        return Damage("other-file", "a bare vocabulary, such as vocab.json", _USE_THE_TOKENIZER)
    for description, keys in _KEYS_OF_NEIGHBOURS.items():
        if keys & members.keys():
            return Damage("other-file", description, _USE_THE_TOKENIZER)
    return None


def _extract(text: str, removed: list[str]) -> tuple[str, Damage | None]:
    """Cut the JSON object out of the text, and add to `removed` what was around it."""
    for signature, damage in _NOT_JSON_AT_ALL.items():
        if signature.match(text):
            return text, damage
    start = _find_start(text)
    if start is None:
        beginning = quoted(text.strip()[:200].partition("\n")[0][:40])
        return text, Damage("other-file", f"not JSON: it begins {beginning}", _USE_THE_TOKENIZER)
    above = text[:start]
    if _MORE_JSON_ABOVE.search(above[-200:]):
        above, start = "", len(text) - len(text.lstrip())
    elif above.strip(" \t\r\n"):
        removed.append(f"{_describe_text(above)} above the JSON")
    body = _STRING_OR_WEB_SPACE.sub(lambda match: match[1] or " ", text[start:])
    whole = text[:start] + body
    try:
        end = json.JSONDecoder(parse_int=float).raw_decode(whole, start)[1]
        if _MORE_JSON_BELOW.match(whole, end) or not body.startswith("{"):
            raise json.JSONDecodeError("More follows the closing bracket", whole, end)
    except json.JSONDecodeError as error:
        return body, _describe_syntax(error)
    except RecursionError:
        end = len(whole)
    below = text[end:]
    if _OPENING.search(below):
        return body, Damage("bad-json", "more than one tokenizer", "Give each its own file.")
    if whole[start:end] != text[start:end]:
        removed.append("a web page's spaces between the values")
    if below.strip(" \t\r\n"):
        removed.append(f"{_describe_text(below)} below the JSON")
        return whole[start:end], None
    return body, None


def _find_start(text: str) -> int | None:
    found = (start.search(text) for start in _STARTS)
    return next((match.start(1) for match in found if match), None)


def _describe_text(text: str) -> str:
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if len(lines) <= 1:
        return f"the line {quoted(lines[0] if lines else text, 40)}"
    return f"{len(lines)} lines of text"


def _describe_syntax(error: json.JSONDecodeError) -> Damage:
    rest = error.doc[error.pos :]
    if not error.msg.startswith("More") and _STUMP.match(rest.lstrip()):
        lines = error.doc.rstrip().split("\n")
        return Damage(
            "cut-off",
            f"cut off: it ends on line {len(lines):,}, at `{visible(lines[-1].strip()[-40:])}`, "
            "before the JSON is closed",
            "Download or copy the whole file again.",
        )
    excerpt = rest[:200].strip().partition("\n")[0].rstrip()[:30]
    return Damage(
        "bad-json",
        f"not valid JSON at line {error.lineno:,}, column {error.colno:,}, where it reads "
        f"`{visible(excerpt)}`",
        _advise(error.doc[: error.pos].rstrip()[-1:], rest, error.msg),
    )


def _advise(before: str, rest: str, message: str) -> str:
    if (before == "," and rest[:1] in "]}") or "trailing comma" in message:
        return "Remove the comma before the closing bracket."
    if rest.startswith(("//", "/*", "#")):
        return "Remove the comment: JSON has none."
    if rest[:1] in "“”„‘’'":
        return 'JSON needs straight double quotes ("). Download the raw file, or replace these.'
    return f"{message.removesuffix(' at')}. Mend it there, or download the raw file again."
