"""Added tokens with every flag, whose contents collide with each other and with the text."""

from collections.abc import Sequence

from hypothesis import strategies as st

from tokparity.format.building import added_token
from tokparity.format.catalogue import TOKEN_FLAGS
from tokparity.format.options import Json
from tokparity.generate.pipeline import may_erase
from tokparity.generate.strategies.choices import SELDOM, record, rows_of, weighted

# In a content, {0} and {1} stand for fragments that the vocabulary is made of, and {previous}
# for the token before, so that tokens overlap and nest.
_CONTENTS = (
    *("<a>", "<a>", "<b>", "[X]", "<|x|>", "ab", "a", "b", "cat", "Ab", "AB", "x1", "_", "a b"),
    *("{0}", "{0}", "{1}", "{0}{1}", "<{0}>", "{1}a", " {0}", "{1} "),
    *("{previous}a", "{previous}>", "a{previous}", "{previous}{previous}", "{previous}"),
    *(
        "  ",
        "   ",
        " ",
        "\n",
        "\n\n",
        "\t",
        "é",
        "café",
        "e\u0301",
        "ﬁ",
        "İ",
        "中",
        "😀",
        "Ġx",
        "▁x",
    ),
    *("a.", "(a|b)", "\\d", "<0x41>", "##a", ""),
    *("<|start_of_a_long_header|>", "<" + "long_" * 7 + ">", "=" * 70, "中" * 12, "{0}" * 17),
)


_flags = {name: flag.choices for name, flag in TOKEN_FLAGS.items()}
flag_sets = record(**_flags | dict.fromkeys(("single_word", "lstrip", "rstrip"), SELDOM))
_few = rows_of(
    st.tuples(st.sampled_from(_CONTENTS), flag_sets).map(lambda t: added_token(t[0]) | t[1]),
    *(0, 0, 1, 1, 2, 2, 3, 3, 4, 6),
)


_reserved = [added_token(f"<|reserved_{n}|>") | {"special": n % 3 > 0} for n in range(260)]
_many = st.tuples(st.sampled_from((12, 12, 35, 70, 260)), _few).map(
    lambda t: _reserved[: t[0]] + t[1]
)
added_tokens = weighted((24, _few), (1, _many))


def spelled_out(tokens: Sequence[Json], fragments: Sequence[str], previous: str) -> list[Json]:
    spelled = []
    for token in tokens:
        previous = token["content"].format(fragments[0], fragments[-1], previous=previous)
        spelled.append(token | {"content": previous})
    return spelled


def defused(tokens: list[Json], normalizers: list[Json]) -> list[Json]:
    """The reference hangs on a token that normalizes to nothing, so such a one is matched raw."""
    return [
        token | {"normalized": False}
        if token["normalized"] and may_erase(normalizers, token["content"])
        else token
        for token in tokens
    ]
