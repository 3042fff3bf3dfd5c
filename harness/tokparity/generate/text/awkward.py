"""Short fragments that implementations get wrong, by kind, and the kinds that test each component.

A kind holds the members of some class of characters together with its near misses: those that
another language's standard library, or another version of Unicode, puts on the other side.
"""

import string


def _each(fragments: str) -> tuple[str, ...]:
    return tuple(fragments.split(" "))


def _around(*edges: int) -> tuple[str, ...]:
    """Both sides of each edge, an edge being the first code point of something new."""
    return tuple(chr(code) for edge in edges for code in (edge - 1, edge))


LETTERS = _each("a b c ab ba aa abc aaa abab s t e x the in ing re cat Hello I A AB Ab aB z Z")
BLANKS = (" ", " ", " ", "  ", "   ", "\n", "\n\n", "\t", "\r\n", "\r", " \n", "\n ", "    ")
SPACES = (
    *"\x0b\x0c\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000",
    *map(chr, range(0x2000, 0x200B)),
    *"\x1c\x1d\x1e\x1f\u180e\u200b\u2060\ufeff",  # white space to some, but not to Unicode
)
PUNCTUATION = (*string.punctuation, *_each("... -- !? ?! ,, == >< (( )) ._ -> ** // ''"))
SYMBOLS = (
    *"¡§«¶·»¿–—‘’“”…‿、。「！，･؟।๏€£©®°±×÷¬´¨→√☃™\u037e\u166d\u2e42\u2e43\u2e55\u061d",
    *"\U00010100\U000111c9\U0001e95e\U0001d11e",
)
DIGITS = _each("0 1 7 9 12 00 123 1234 2024 12345 1234567 3.14 1,000 1a a1 -1")
NUMERALS = (*"²¹½¼٣۴५๓０１Ⅷⅷ①〇〡㊀三\U0001d7d8\U00010107\U00011f50\U00010d40", "٣٤", "1²", "１2")
CONTRACTIONS = _each("'s 't 're 've 'm 'll 'd 'S 'T 'LL 'Re ’s 'ſ n't it's I'm 'l 'r ''s")
CASED = (
    *"ABIİıßẞΣςσǅǄÉÖЖЁΩ\u2126\u212a\u212bſµŉǰΐᾈﬅⒶⅧＡȺ\u13a0\u1c90\ua7c0\U00010400\U0001e900",
    *_each("ΟΣ ΑΣΑ THE İi SS McC"),
)
ACCENTED = (
    *"éèñöåçøłđệǖṩйёάがぱ한각\u0958\u0f73\u1e9b\u2adc\U0001109a\U0001d15e\U00011938",
    *_each("café e\u0301 E\u0301 n\u0303 a\u030a o\u0308\u0304 か\u3099 \u0438\u0306"),
    *_each("\u1112\u1161 \u1112\u1161\u11ab 하\u11ab \u09c7\u09be \U00011099\U000110ba"),
)
MARKS = (
    *"\u0301\u0308\u0323\u0327\u0338\u0344\u0345\u034f\u05b0\u064e\u093e\u094d\u0e31\u0903",
    *"\u20dd\u3099\ufe0f\u07fd\u0898\u1df9\u1885\u1734\U0001d165\U000e0100",
    *_each("a\u0301\u0323 a\u0323\u0301 e\u0301\u0301 q\u0307\u0323 a\u0315\u0300 =\u0338"),
    *_each("a\u1df9\u0301 \u0898\u0323 कि क्षि น้ำ 8\u20dd"),
)
COMPATIBLE = (
    *"ﬁﬃªº²½™…Ａａ１！ｶ㍿㈱㎏ǆĳ①´¨\xa0\u3000\u2002\u2024\u32ff\ufdfa\uf900\uff5e\u0e33",
    *"\U0001d400\U0001f130\U0002f800\U0001f16c",
    *_each("ｶﾞ ª\u0301 ª\u0301\u0301 ﬁ\u0301 Ａ\u0308"),
)
IDEOGRAPHS = (
    *_each("中 文 中文 日本 の カ ー カー 々 ㄅ 가 ⺀ \U00020bb7"),
    *_around(0x3400, 0x4DC0, 0x4E00, 0xA000, 0xF900, 0xFB00, 0x20000, 0x2A6E0, 0x2A700),
    *_around(0x2B740, 0x2B820, 0x2B920, 0x2CEB0, 0x2F800, 0x2FA20, 0x30000),
)
SCRIPTS = _each("да жук αβ שלום سلام ـ नम ไทย ქა հա ሰላ ᎠᎡ ༀ ʰ \u088f \u1c89 \U00010330 \U0001e4d0")
EMOJI = (
    *_each("😀 😀😀 🙂 👍🏽 ❤\ufe0f 👩\u200d💻 🇫🇷 🇫 1\ufe0f\u20e3 🏳\ufe0f\u200d🌈"),
    *"\U0001fabf\U0001fae9",
)
CONTROLS = (
    *"\x00\x01\x08\x0e\x1b\x7f\x80\x8f\x9f\xad\u0600\u061c\u08e2\u200c\u200d\u200e\u200f\u202e",
    *"\u0378\ue000\uf8ff\ufdd0\ufffc\ufffd\ufffd\ufffe\U000e0001\U000e0041\U000f0000\U0010ffff",
    *_around(0x100, 0x800, 0x10000),
    "\ud7ff",
)
MARKERS = (
    *_each("▁ ▁▁ ▁a _ Ġ Ġa Ċ Ã© Ā Ń ## ##a # </w> a</w> @@ | <0x41> <0xC3> <0x0A> <unk> [UNK]"),
    *_each("<s> </s> [CLS] <| |> < $1 \\1 $A \\n \\u0041 __proto__ constructor null"),
)
# What decoders tidy away.
SPACED = (" .", " ,", " ?", " !", " ' ", " n't", " 'm", " 's", " 've", " 're", " do not", " ;")

# Overlong forms, surrogates, values past U+10FFFF, and sequences that start or stop wrongly.
NOT_UTF8 = tuple(
    map(
        bytes.fromhex,
        _each("c080 c1bf e08080 eda080 f0808080 f4908080 f5 ff 80 c3c3a9 e4b861 f09f98"),
    )
)

PLAIN = (LETTERS, LETTERS, BLANKS, PUNCTUATION, DIGITS)
KINDS = (
    *(LETTERS, BLANKS, SPACES, PUNCTUATION, SYMBOLS, DIGITS, NUMERALS, CONTRACTIONS, CASED),
    *(ACCENTED, MARKS, COMPATIBLE, IDEOGRAPHS, SCRIPTS, EMOJI, CONTROLS, MARKERS),
)
EVERY_FRAGMENT = tuple(dict.fromkeys(fragment for kind in KINDS for fragment in kind))

_WORD_EDGES = (BLANKS, SPACES, CONTRACTIONS, DIGITS, NUMERALS, PUNCTUATION, MARKS)
KINDS_BY_TYPE: dict[str, tuple[tuple[str, ...], ...]] = {
    "BertNormalizer": (CASED, ACCENTED, MARKS, IDEOGRAPHS, CONTROLS, SPACES),
    "BertPreTokenizer": (PUNCTUATION, SYMBOLS, SPACES),
    "ByteFallback": (EMOJI, MARKERS),
    "ByteLevel": _WORD_EDGES,
    "CTC": (SPACED,),
    "Digits": (DIGITS, NUMERALS),
    "FixedLength": (EMOJI, MARKS),
    "Lowercase": (CASED, CASED),
    "Metaspace": (BLANKS, SPACES, MARKERS),
    "NFC": (ACCENTED, MARKS),
    "NFD": (ACCENTED, MARKS),
    "NFKC": (ACCENTED, MARKS, COMPATIBLE),
    "NFKD": (ACCENTED, MARKS, COMPATIBLE),
    "Nmt": (CONTROLS, SPACES),
    "Precompiled": (COMPATIBLE, ACCENTED, MARKS, SPACES, CONTROLS),
    "Punctuation": (PUNCTUATION, PUNCTUATION, SYMBOLS),
    "Split": _WORD_EDGES,
    "Strip": (BLANKS, SPACES),
    "StripAccents": (ACCENTED, MARKS),
    "UnicodeScripts": (SCRIPTS, IDEOGRAPHS, MARKS, BLANKS),
    "Whitespace": (SPACES, PUNCTUATION, SYMBOLS, MARKS, NUMERALS),
    "WhitespaceSplit": (BLANKS, SPACES),
    "WordPiece": (SPACED,),
}
"""The kinds on which a component of each type has something to decide."""
