"""Small tables for the Precompiled normalizer, made of groups of rules."""

from functools import lru_cache

from hypothesis import strategies as st

from tokparity.format.charsmap import compile_charsmap

_RULES: tuple[dict[str, str], ...] = (
    {
        "ﬁ": "fi",
        "Ａ": "A",
        "ａ": "a",
        "１": "1",
        "²": "2",
        "…": "...",
        "™": "TM",
        "\U0001d400": "A",
    },
    {"\t": " ", "\n": " ", "\r": " ", "\xa0": " ", "\u3000": " ", "\u200b": " ", "▁": " "},
    {"\x01": "", "\x08": "", "\x7f": "", "\x8f": "", "\ufeff": ""},
    # Keys of several characters, some of which begin with another key.
    {"e\u0301": "é", "ª": "a", "ª\u0301": "á", "ｶ": "カ", "ｶﾞ": "ガ", "\u1112\u1161": "하"},
    # Rules that no published table has: a target that applies NFKC instead gets these wrong.
    {"A": "b", "ab": "c", "\r\n": "\n", "é": "e\u0301", "\u0308": "", "😀": ":)", "中": "a b"},
)


@lru_cache
def _table(groups: int) -> str:
    chosen = (rules for bit, rules in enumerate(_RULES) if groups >> bit & 1)
    return compile_charsmap({key: value for rules in chosen for key, value in rules.items()})


def usual_charsmap() -> str:
    """A miniature of the table that T5 and XLM-R carry."""
    return _table(0b01111)


charsmaps = st.integers(1, 2 ** len(_RULES) - 1).map(_table)
