import operator
import pickle
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puretok.text.codepoints import LAST_ASCII, LAST_BMP, LAST_CODE_POINT, CodePointSet

EDGES = [*range(6), *b"-\\]^a", 0x7F, 0x80, 0xD800, 0xFFFF, 0x10000, 0x10FFFE, 0x10FFFF]
PROBES = {chr(c) for edge in EDGES for c in (edge - 1, edge, edge + 1) if 0 <= c <= 0x10FFFF}
ranges = st.lists(st.lists(st.sampled_from(EDGES), min_size=2, max_size=2).map(sorted), max_size=4)


def probed(pairs):
    return {probe for probe in PROBES if any(low <= ord(probe) <= high for low, high in pairs)}


@settings(derandomize=True, deadline=None)
@given(ranges, ranges)
def test_the_algebra_is_that_of_sets(left, right):
    for operation in operator.or_, operator.and_, operator.sub, operator.xor:
        result = operation(CodePointSet(left), CodePointSet(right))
        assert {p for p in PROBES if p in result} == operation(probed(left), probed(right))
        assert result == CodePointSet(result.ranges), "ranges that touch must be joined"
    assert {p for p in PROBES if p in ~CodePointSet(left)} == PROBES - probed(left)


@pytest.mark.parametrize("highest", [LAST_ASCII, LAST_BMP, LAST_CODE_POINT])
@settings(derandomize=True, deadline=None, max_examples=30)
@given(ranges)
def test_a_character_class_matches_the_members(highest, pairs):
    text = "".join(probe for probe in PROBES if ord(probe) <= highest)
    found = re.findall(CodePointSet(pairs).character_class(highest), text)
    assert set(found) == probed(pairs) & set(text)


def test_a_set_is_a_value():
    letters = CodePointSet.of("cabz")
    assert (list(letters), len(letters)) == (list("abcz"), 4)
    assert repr(letters) == "CodePointSet([(0x61, 0x63), (0x7A, 0x7A)])"
    assert {letters} == {pickle.loads(pickle.dumps(letters))}
    assert not CodePointSet()
