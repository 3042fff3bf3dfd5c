import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tokparity.core.protocol import Outcome
from tokparity.core.side_by_side import line_up


def lines(expected, actual, field="", **options):
    return line_up(Outcome(value=expected), Outcome(value=actual), field, **options).lines("R", "T")


def test_the_caret_is_under_the_first_differing_token_even_after_wide_characters():
    assert lines({"ids": [7, 1], "tokens": ["語", "a"]}, {"ids": [7, 2]}) == [
        'R  ids [7 "語", 1 "a"]',
        'T  ids [7 "語", 2]',
        "                ^ item 1",
    ]


def test_a_vocabulary_names_the_ids_of_a_side_without_tokens():
    assert lines({"ids": [1]}, {"ids": [2]}, vocabulary={2: "b"})[1] == 'T  ids [2 "b"]'


def test_a_long_list_is_cut_to_a_window():
    left, right = list(range(1000)), [*range(500), -1, *range(501, 1000)]
    assert lines({"ids": left}, {"ids": right}, context=1) == [
        "R  ids […, 499, 500, 501, …]",
        "T  ids […, 499, -1, 501, …]",
        "                ^ item 500",
    ]


def test_only_the_middle_is_marked():
    sides = line_up(Outcome(value={"ids": [1, 2, 9]}), Outcome(value={"ids": [1, 3, 4, 9]}))
    assert [cell.value for cell in sides.actual if cell.differs] == ["3", "4"]


def test_text_is_lined_up_by_character():
    assert lines({"text": "a\nb"}, {"text": "a\n"}) == [
        r'R  text "a\nb"',
        r'T  text "a\n"',
        r"            ^ character 2",
    ]


@pytest.mark.parametrize(
    ("field", "left", "right", "path"),
    [
        ("offsets", [[0, 1]], [[0, 2]], "offsets"),
        ("offsets", [[], [[0, 1]]], [[], [[0, 2]]], "offsets[1]"),
        ("ids", [[1], [2]], [[1], [3]], "ids[1]"),
        ("vocab", {"a": 0}, {"a": 0, "b": 1}, 'vocab["b"]'),
        (
            "overflowing",
            [{"ids": [1], "tokens": ["a"]}, {"ids": [2], "tokens": ["b"]}],
            [{"ids": [1]}, {"ids": [3]}],
            "overflowing[1].ids",
        ),
    ],
)
def test_nested_values_are_entered(field, left, right, path):
    assert line_up(Outcome(value={field: left}), Outcome(value={field: right})).path == path


def test_an_outcome_without_a_value_is_told_in_words():
    sides = line_up(Outcome(), Outcome("panic", message="at\n\x1b"), "outcome")
    assert sides.lines("R", "T") == ["R  loads it", r"T  panics: at \u001b"]


_JSON = st.recursive(
    st.none() | st.integers(0, 2) | st.sampled_from(["", "a", "\x1b"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["ids", "tokens", "overflowing", "\n"]), inner)
    ),
    max_leaves=6,
)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(["ids", "offsets", "overflowing"]), _JSON, _JSON, _JSON)
def test_any_answer_can_be_shown(field, left, right, tokens):
    shown = lines({field: left, "tokens": tokens}, {field: right}, field)
    assert "".join(shown).isprintable()
