"""Which Unicode version each component follows.

The reference has no single Unicode version: each component has that of the library behind it, and
the two releases differ. `UNICODE_0_23` and `UNICODE_1_0` hold the two mixes.
"""

import string
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache

from puretok.text import ucd
from puretok.text.codepoints import CodePointSet

WHITE_SPACE = CodePointSet([(0x09, 0x0D), (0x2000, 0x200A)]) | CodePointSet.of(
    " \x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000"
)
BERT_CJK = CodePointSet(
    [
        (0x3400, 0x4DBF),
        (0x4E00, 0x9FFF),
        (0xF900, 0xFAFF),
        (0x20000, 0x2A6DF),
        (0x2A700, 0x2B81F),
        (0x2B920, 0x2CEAF),  # Quirk: Extension E really starts at U+2B820.
        (0x2F800, 0x2FA1F),
    ]
)
JOIN_CONTROLS = CodePointSet.of("\u200c\u200d")


@dataclass(frozen=True)
class UnicodeRules:
    """The Unicode version behind each set that components need. The defaults are 0.23's."""

    normalization: int = 9
    lowercase_version: int = 17
    numbers_version: int = 17
    marks_version: int = 9
    accents_version: int = 8
    controls_version: int = 8
    punctuation_version: int = 8
    joining_punctuation_version: int = 8
    word_version: int = 16
    single_word_versions: tuple[int, int] = (16, 16)
    """The version of the letters, and that of the other word characters."""

    @property
    def marks(self) -> CodePointSet:
        """What StripAccents removes."""
        return ucd.members(self.marks_version, "gc=Mark")

    @property
    def nonspacing_marks(self) -> CodePointSet:
        """What BertNormalizer takes for accents."""
        return ucd.members(self.accents_version, "gc=Nonspacing_Mark")

    @property
    def controls(self) -> CodePointSet:
        """What BertNormalizer takes for control characters. Unassigned ones are not among them."""
        return ucd.members(self.controls_version, "gc=Control", "gc=Format", "gc=Private_Use")

    @property
    def punctuation(self) -> CodePointSet:
        """What Punctuation and BertPreTokenizer isolate or remove."""
        return _punctuation(self.punctuation_version)

    @property
    def joining_punctuation(self) -> CodePointSet:
        """What Punctuation joins to a neighbour. Quirk: here 1.0.0 has kept the old version."""
        return _punctuation(self.joining_punctuation_version)

    @property
    def numbers(self) -> CodePointSet:
        """What Digits takes for digits."""
        return ucd.members(self.numbers_version, "gc=Number")

    @property
    def word(self) -> CodePointSet:
        """What the Whitespace pre-tokenizer keeps together."""
        return word_characters(self.word_version, self.word_version)

    @property
    def single_word(self) -> CodePointSet:
        """What may not touch an added token that is marked `single_word`."""
        return word_characters(*self.single_word_versions)

    def lowercase(self, text: str) -> str:
        """Lowercase each character by itself, so that a final sigma gets no special form."""
        if text.isascii():
            return text.lower()
        return text.translate(_lowercase_table(self.lowercase_version))


UNICODE_0_23 = UnicodeRules()
UNICODE_1_0 = UnicodeRules(
    normalization=17,
    lowercase_version=18,
    numbers_version=18,
    punctuation_version=16,
    single_word_versions=(18, 8),
)


def uppercase(character: str) -> str:
    return ucd.mapping(17, "uppercase").get(character, character)


@cache
def word_characters(letters_version: int, others_version: int) -> CodePointSet:
    """The word characters of Unicode Technical Standard #18."""
    others = ucd.members(others_version, "gc=Mark", "gc=Decimal_Number", "gc=Connector_Punctuation")
    return ucd.members(letters_version, "is=Alphabetic") | others | JOIN_CONTROLS


def script(character: str) -> str:
    """The character's script in Unicode 9, such as `Latin`, `Common` or `Unknown`."""
    starts, names = _scripts()
    return names[bisect_right(starts, ord(character)) - 1]


@cache
def _scripts() -> tuple[list[int], list[str]]:
    runs = sorted(
        (first, name)
        for name in ucd.values(9, "sc")
        for first, _ in ucd.members(9, f"sc={name}").ranges
    )
    return [first for first, _ in runs], [name for _, name in runs]


@cache
def _punctuation(version: int) -> CodePointSet:
    return ucd.members(version, "gc=Punctuation") | CodePointSet.of(string.punctuation)


@cache
def _lowercase_table(version: int) -> dict[int, str]:
    # `translate` pays for an exception at each miss, so the commonest characters are all listed.
    unchanged = {code: chr(code) for code in range(0x500)}
    return unchanged | str.maketrans(ucd.mapping(version, "lowercase"))
