"""What one scalar means, and the spellings that are refused because they mislead."""

import math
import re
from functools import lru_cache
from typing import TypeAlias

from yaml import ScalarNode
from yaml.resolver import Resolver

from tokparity.core.visible import quoted

Scalar: TypeAlias = str | int | float | bool | None

VERBATIM_KEYS = frozenset({"text", "pair", "inputs", "corpus", "content", "String", "Regex"})
"""Every character counts under these keys, so no comment or line break may eat into a string."""

_CONSTANTS = {
    spelling: value
    for word, value in {"null": None, "true": True, "false": False}.items()
    for spelling in (word, word.title(), word.upper())
}
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,400})(?P<fraction>(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?)")
_OTHER_NUMBER = re.compile(r"[-+]?(?:[0-9]++\.?[0-9]*+|\.[0-9]+)(?:[eE][-+]?[0-9]+)?|0o[0-7]+")
_ESCAPE = re.compile(r"\\(.)", re.DOTALL)
_SURROGATE = re.compile("[\ud800-\udfff]")
# Valid in YAML and in a regex, with different meanings.
_REGEX_LOOKALIKES = {"b": r"\u0008", "N": r"\u0085", "L": r"\u2028", "P": r"\u2029"}
_resolve = Resolver().resolve

SURROGATE_CURE = r"Write a character above U+FFFF as \U0001f600, not as JSON's two halves."


class TrapError(Exception):
    """A misleading spelling. The message names the cure, and the caller adds the place."""


@lru_cache(maxsize=1024)
def read_plain(source: str) -> Scalar:
    """An unquoted scalar: JSON's constants and numbers, or a string that nothing else claims."""
    if source in _CONSTANTS:
        return _CONSTANTS[source]
    if number := _NUMBER.fullmatch(source):
        if not number["fraction"]:
            return int(source)
        if math.isfinite(float(source)):
            return float(source)
    if not source:
        raise TrapError(
            "a value is missing. Indent what belongs under this key, and quote text that starts "
            'with # or holds a comma. For nothing, write "", [], {} or null.'
        )
    if source[0] in "“”„‘’«":
        raise TrapError("curly quotes are not quotes in YAML. Put straight ones around the text.")
    if not reads_as_string(source):
        raise TrapError(
            f"YAML parsers disagree on what {source[:40]} is. Write {quoted(source, 40)} for the "
            "text, or else true, false, null or a number as in JSON."
        )
    return source


def reads_as_string(source: str) -> bool:
    """Whether both YAML 1.1 and 1.2 take these unquoted characters for a string."""
    # Only newer stubs give this method types.
    tag: str = _resolve(ScalarNode, source, (True, False))  # type: ignore[no-untyped-call, unused-ignore]
    return tag == Resolver.DEFAULT_SCALAR_TAG and not _OTHER_NUMBER.fullmatch(source)


def check_escapes(source: str, value: str) -> None:
    """Refuse a double-quoted string whose escapes are probably not meant for YAML."""
    for letter in _ESCAPE.findall(source):
        if letter in _REGEX_LOOKALIKES:
            character = _REGEX_LOOKALIKES[letter]
            raise TrapError(
                f"in double quotes, \\{letter} is the character {character}. Put a regex in "
                f"single quotes, or write {character} if that is what you mean."
            )
    if _SURROGATE.search(value):
        raise TrapError(f"a surrogate is not a character. {SURROGATE_CURE}")
