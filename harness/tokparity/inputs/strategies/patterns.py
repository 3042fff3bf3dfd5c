"""The patterns of Split and Replace: literals, those of well-known models, and generated regexes.

Generated regexes use Oniguruma's syntax, above all where other engines read it another way. They
cannot backtrack badly: a group repeats a bounded number of times, and a branch has few loops.
"""

from hypothesis import strategies as st

from tokparity.inputs.strategies.choices import rows_of, weighted
from tokparity.inputs.text.well_known import PATTERNS

_LITERALS = (
    " ",
    "a",
    "ab",
    "aa",
    "-",
    ".",
    "▁",
    "\n",
    "  ",
    "é",
    "中",
    "😀",
    "a+",
    "\\s",
    "[",
    "A",
)
_EVERYDAY = (
    *(r"\s+", r"\s", " {2,}", r"\d", r"\d+", r"\p{N}{1,3}", r"\w+", r"\w+|[^\w\s]+", r"\p{P}"),
    *(r"[\r\n]+", r"\s+$", r"^\s+", r" ?\p{L}+", ".", "a+", "[ab]", r"\p{Lu}", r"\S+", r"(.)\1+"),
    *(r"\d{1,3}(?=(?:\d{3})*\b)", r"\A\d{2}|\G\d{2}", r"(?<=\p{Ll})\p{Lu}", r"<[^>]+>"),
)
_CHARACTERS = (
    *"aaabbcsA1 '-_é中😀ßİk",
    *(r"\.", r"\n", r"\t", r"\r", r"\-", r"\\", r"\x61", r"\x{4e2d}", r"\u00e9", r"\x{1F600}"),
)
_CLASSES = (
    *(".", r"\s", r"\S", r"\d", r"\D", r"\w", r"\W", r"\h", r"\H"),
    *(rf"\p{{{name}}}" for name in ("L", "Lu", "Ll", "Lo", "Lt", "Lm", "M", "Mn", "N", "Nd")),
    *(rf"\p{{{name}}}" for name in ("P", "S", "Z", "C", "Han", "Latin", "Hiragana", "Cyrillic")),
    *(r"\P{L}", r"\p{^N}", r"\p{Alpha}", r"\p{Punct}", r"\p{Letter}", r"\p{Emoji}"),
)
_SETS = (
    *("[ab]", "[a-c]", "[^a]", "[A-Z]", "[0-9]", "[a-zA-Z]", r"[^\s]", r"[\w-]", r"[^\w\s]"),
    *(r"[\r\n]", r"[^\r\n\p{L}\p{N}]", r"[\p{L}\p{M}]", r"[\s\S]", "[.,!?]", "[]a]", "[!-/:-@]"),
    *("[一-龥]", "[😀-🙏]", r"[\x00-\x1f]", r"[^\x00-\x7f]", r"[\u0300-\u036f]", r"[^\W\d]"),
    *("[a[bc]]", "[^a[0-9]]", "[a-c&&[^b]]", r"[\p{L}&&[^\p{Han}]]", r"[^(\s|[.,])]"),
    *(f"[[:{name}:]]" for name in ("alpha", "digit", "space", "punct", "upper", "alnum", "^word")),
)
_ANCHORS = ("^", "$", r"\b", r"\B", r"\A", r"\z", r"\Z", r"\G")
_ODDITIES = (
    *(r"\R", r"\X", r"\pL", r"a\Kb", "(?m:.)", "(?i:ss)", "(?i:st)", r"(?i)\p{Lu}", "a(?i)b|c"),
    *(r"(a|b)\1", r"(?<n>\w)\k<n>", "(?x) a b", "(?#c)a", "a{", "a{,}", "[a-c--b]", r"\N", r"\O"),
    *("(?s:.)", "(?P<n>a)", r"\xe9", r"\xc3\xa9", "(", "[a", "*a", r"\p{Nope}", "[b-a]", "a{2,1}"),
)
_BOUNDED = ("", "", "", "", "?", "{2}", "{1,3}", "{,2}", "??", "?+", "{2}?", "{1,2}?")
_LOOPS = ("+", "+", "+", "*", "{2,}", "+?", "*?", "++", "*+", "{1,2}+")
_GROUPS = ("(?:{})", "({})", "(?i:{})", "(?i:{})", "(?>{})")
_LOOKS = ("(?={})", "(?!{})", "(?<={})", "(?<!{})")


def _joined(*parts: st.SearchStrategy[str]) -> st.SearchStrategy[str]:
    return st.tuples(*parts).map("".join)


def _wrapped(forms: tuple[str, ...], inner: st.SearchStrategy[str]) -> st.SearchStrategy[str]:
    return st.tuples(st.sampled_from(forms), inner).map(lambda pair: pair[0].format(pair[1]))


_atoms = st.sampled_from(_CHARACTERS * 2 + _CLASSES + _SETS)
_groups = _wrapped(_GROUPS, rows_of(rows_of(_atoms, 1, 1, 2).map("".join), 1, 2, 2).map("|".join))
_loops = _joined(_atoms, st.sampled_from(_LOOPS))
_terms = weighted(
    (5, _joined(_atoms, st.sampled_from(_BOUNDED))),
    (2, _joined(_groups, st.sampled_from(_BOUNDED))),
    (2, _wrapped(_LOOKS, _atoms)),
    (2, st.sampled_from(_ANCHORS)),
)
_branches = weighted(
    (3, _loops),
    (2, _joined(_atoms, _terms)),
    (2, _joined(_terms, _atoms)),
    (2, _joined(_terms, _loops)),
    (2, _joined(_loops, _terms)),
    (1, _joined(_loops, _loops)),
    (1, _joined(_terms, _loops, _terms)),
    (1, _terms),
)

regexes = weighted(
    (5, st.sampled_from(_EVERYDAY)),
    (2, st.sampled_from(PATTERNS)),
    (8, rows_of(_branches, 1, 1, 2, 3).map("|".join)),
    (1, st.sampled_from(_ODDITIES)),
)

patterns = weighted(
    (2, st.sampled_from([{"String": literal} for literal in (*_LITERALS * 3, "")])),
    (3, regexes.map(lambda regex: {"Regex": regex})),
)
