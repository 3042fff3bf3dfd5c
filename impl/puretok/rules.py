"""Rules: everything in which the versions of the format differ.

Format 1.0 means what `tokenizers` 0.23.3 does, and format 2.0 what 1.0.0 does. There is one
pipeline for both. A component never asks for the version; it asks for the rule that concerns it.
"""

from typing import NamedTuple

from puretok.text.regex import Dialect
from puretok.text.unicode import UNICODE_0_23, UnicodeRules


class Rules(NamedTuple):
    version: str
    unicode: UnicodeRules
    dialect: Dialect
    """The dialect of a pattern that does not name one."""


FORMAT_1 = Rules("1.0", UNICODE_0_23, Dialect.ONIGURUMA)
FORMATS = {rules.version: rules for rules in [FORMAT_1]}
