"""The patterns of Split and Replace: literals, those of well-known models, and generated regexes.

Generated regexes cannot backtrack badly: a group repeats a bounded number of times, and a branch
has at most two loops.
"""

from hypothesis import strategies as st

from tokparity.generate.strategies.choices import rows_of, weighted
from tokparity.generate.text import constructs
from tokparity.generate.text.well_known import PATTERNS

_EVERYDAY = (
    *(r"\s+", r"\s", " {2,}", r"\d", r"\d+", r"\p{N}{1,3}", r"\w+", r"\w+|[^\w\s]+", r"\p{P}"),
    *(r"[\r\n]+", r"\s+$", r"^\s+", r" ?\p{L}+", ".", "a+", "[ab]", r"\p{Lu}", r"\S+", r"(.)\1+"),
    *(r"\d{1,3}(?=(?:\d{3})*\b)", r"\A\d{2}|\G\d{2}", r"(?<=\p{Ll})\p{Lu}", r"<[^>]+>"),
)


def _joined(*parts: st.SearchStrategy[str]) -> st.SearchStrategy[str]:
    return st.tuples(*parts).map("".join)


def _wrapped(forms: tuple[str, ...], inner: st.SearchStrategy[str]) -> st.SearchStrategy[str]:
    return st.tuples(st.sampled_from(forms), inner).map(lambda pair: pair[0].format(pair[1]))


_atoms = st.sampled_from(constructs.CHARACTERS * 2 + constructs.CLASSES + constructs.SETS)
_groups = _wrapped(
    constructs.GROUPS, rows_of(rows_of(_atoms, 1, 1, 2).map("".join), 1, 2, 2).map("|".join)
)
_loops = _joined(_atoms, st.sampled_from(constructs.LOOPS))
_terms = weighted(
    (5, _joined(_atoms, st.sampled_from(constructs.BOUNDED))),
    (2, _joined(_groups, st.sampled_from(constructs.BOUNDED))),
    (2, _wrapped(constructs.LOOKS, _atoms)),
    (2, st.sampled_from(constructs.ANCHORS)),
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
    (1, st.sampled_from(constructs.ODDITIES)),
)

patterns = weighted(
    (2, st.sampled_from([{"String": literal} for literal in (*constructs.LITERALS * 3, "")])),
    (3, regexes.map(lambda regex: {"Regex": regex})),
)
