"""Limits: what keeps a small file from taking unbounded time or memory.

Each is far above what real files need. Past one comes a `LimitError`, before the cost is paid.
Those of patterns stand beside their checks, in `puretok.text.regex`.
"""

from puretok.errors import LimitError

FILE_SIZE = 256 * 2**20
"""Bytes of a tokenizer file."""
NESTING = 127
"""Levels of JSON. This one is the reference's own."""
PADDED_LENGTH = 2**24
"""Tokens of a padded encoding."""
OVERFLOW_WINDOWS = 500_000
"""Windows in one `Encoding.overflowing`."""
GROWTH_FACTOR, GROWTH_ALLOWANCE = 32, 2**20
"""A stage may turn n characters into `GROWTH_FACTOR * n + GROWTH_ALLOWANCE`."""
ADDED_TEXT = 2**28
"""Characters in the strings of one text's added tokens, which can overlap."""
CACHE_SIZE = 2**21
"""Characters and tokens that one cache holds. A full cache starts afresh: this is no error."""
CACHED_WORD = 256
"""Characters of the longest word that is cached."""
CACHED_CHARACTERS = 2**16
"""Characters whose replacements one normalizer remembers."""


def check(amount: int, limit: int, what: str, advice: str) -> None:
    if amount > limit:
        raise LimitError(f"{amount:,} {what} are past the limit of {limit:,}. {advice}")


def room_for(length: int) -> int:
    """How long a stage may make a text of this length."""
    return GROWTH_FACTOR * length + GROWTH_ALLOWANCE


def check_added(length: int) -> None:
    check(length, ADDED_TEXT, "characters of added tokens", "Look for `rstrip` on white space.")


def check_growth(length: int, room: int) -> None:
    check(length, room, "characters of rewritten text", "Look for steps that multiply the text.")
