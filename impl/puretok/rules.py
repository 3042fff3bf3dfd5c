"""Rules: everything in which the versions of the format differ.

Format 1.0 means what `tokenizers` 0.23.3 does, and format 2.0 what 1.0.1 does. There is one
pipeline for both. A component never asks for the version; it asks for the rule that concerns it.
"""

from typing import NamedTuple

from puretok.text.regex import Dialect
from puretok.text.unicode import UNICODE_0_23, UNICODE_1_0, UnicodeRules


class Rules(NamedTuple):
    version: str
    unicode: UnicodeRules
    dialect: Dialect
    """The dialect of ByteLevel's own pattern, and of any other that does not name one."""
    patterns_name_syntax: bool
    """A regular expression is written with the name of its dialect."""
    replaces_in_empty_text: bool
    """The Replace normalizer searches empty text too."""
    replaces_empty_string: bool
    """Replace finds the empty string before and after each character, and not nowhere."""
    added_flags_linger: bool
    """An added token that has once been special or normalized decodes as such for good."""
    special_by_id: bool
    """Decoding knows a special token by its id, not by its text."""
    added_matches_overlap: bool
    """The search for added tokens goes on after the matched string, whatever became of it.

    So a token that the normalizer has emptied matches everywhere. Otherwise it is ignored.
    """
    strict_truncation: bool
    """A stride that does not fit is an error, and a length that specials exceed cuts nothing."""
    tokens_by_id: bool
    """A token's text is that of its id, not what the text or a template had there.

    So an added token is also looked up by its normal form.
    """


FORMAT_1 = Rules(
    version="1.0",
    unicode=UNICODE_0_23,
    dialect=Dialect.ONIGURUMA,
    patterns_name_syntax=False,
    replaces_in_empty_text=False,
    replaces_empty_string=True,
    added_flags_linger=True,
    special_by_id=False,
    added_matches_overlap=True,
    strict_truncation=True,
    tokens_by_id=False,
)
FORMAT_2 = Rules(
    version="2.0",
    unicode=UNICODE_1_0,
    dialect=Dialect.FANCY_REGEX,
    patterns_name_syntax=True,
    replaces_in_empty_text=True,
    replaces_empty_string=False,
    added_flags_linger=False,
    special_by_id=True,
    added_matches_overlap=False,
    strict_truncation=False,
    tokens_by_id=True,
)
