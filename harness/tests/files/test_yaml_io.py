import msgspec
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tokparity.core.errors import TokparityError
from tokparity.files.yaml_io import YamlFile, dump_yaml, tree, with_entries, with_replaced


@pytest.fixture(params=["SafeLoader", "CSafeLoader"])
def either_parser(request, monkeypatch):
    if not hasattr(yaml, request.param):
        pytest.skip("PyYAML was built without libyaml")
    monkeypatch.setattr(tree, "_Parser", getattr(yaml, request.param))


def read(text):
    return YamlFile(text, "f.yaml").root.value


def test_characters_of_every_plane_survive():
    codes = [*range(0xD800), *range(0xE000, 0x20000), *range(0x20000, 0x110000, 97), 0x10FFFF]
    characters = [chr(code) for code in codes]
    texts = ["".join(characters[at : at + 4096]) for at in range(0, len(characters), 4096)]
    assert read(dump_yaml(texts)) == texts


AWKWARD = ["no", "~", "012", "1e3", "=", "<<", "a #b", "\\b", "'\"", " ", "\x85", "a:b", "k" * 300]
strings = st.text() | st.sampled_from(AWKWARD)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-1e300, 1e300) | strings,
    lambda inner: st.lists(inner) | st.dictionaries(strings, inner),
    max_leaves=15,
)


@given(values)
@settings(max_examples=60, derandomize=True, deadline=None, database=None)
def test_what_is_written_reads_back_here_and_in_plain_pyyaml(value):
    written = dump_yaml(value)
    assert read(written) == yaml.safe_load(written) == value


def test_long_collections_wrap():
    value = {"vocab": {f"t{n}": n for n in range(90)}, "offsets": [[n, n] for n in range(90)]}
    written = dump_yaml(value)
    assert max(map(len, written.splitlines())) <= 100
    assert len(written.splitlines()) < 25
    assert read(written) == value


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        *((f"text: {word}", f'Write "{word}"') for word in ["no", "on", "~", "012", "1_000"]),
        *((f"text: {word}", f'Write "{word}"') for word in ["12:30", "2024-01-01", "=", "<<"]),
        ("score: .nan", "a number as in JSON"),
        ("score: 1e999", "a number as in JSON"),
        ("text: ##ing", "starts with #"),
        ("vocab: {a:1}", "a value is missing"),
        ("note: a #b", "double quotes"),
        ("text: a # b", "double quotes"),
        ("text: “hello”", "straight"),
        ("text: !bang", "double quotes"),
        ("text: &amp x", "quote it"),
        ("text: *bold", "quote it"),
        ('text: "a\n  b"', "on one line"),
        ("vocab: {0: 1}", "not a string"),
        ("first: 2", "given twice"),
        (r'Regex: "\s+"', "single quotes"),
        (r'Regex: "\bx"', "single quotes"),
        (r'Regex: "\P{L}"', "single quotes"),
        (r'text: "\ud83d\ude00"', r"\U0001f600"),
        ('text: "a\x85b"', r"\u0085"),
        ('text: "a \u2028 b"', r"\u2028"),
        ('text: "\x1b"', r"\u001b"),
        ('text: "cut', "cut off"),
        ("\ttext: a", "not tabs"),
        ("\u00a0\u00a0- a", "plain spaces"),
        ("model:\u00a0\n  type: BPE", "plain spaces"),
        ("--- {}", "a file of its own"),
        ("loop: &a [*a]", "no finished anchor"),
        ("deep: " + "[" * 300 + "]" * 300, "levels deep"),
    ],
    ids=lambda value: value[:20],
)
def test_a_trap_is_an_error_with_line_and_cure(either_parser, line, cure):
    with pytest.raises(TokparityError) as error:
        read(f"first: 1\n{line}\n")
    assert str(error.value).startswith("f.yaml:2: ")
    assert cure in str(error.value)


def test_numbers_read_as_in_json():
    assert read("[1e3, -1e-05, 1.0e+3, 7]") == [1000.0, -0.00001, 1000.0, 7]


def test_aliases_work_but_cannot_explode():
    assert read("a: &x [1]\nb: *x") == {"a": [1], "b": [1]}
    levels = [f"k{n + 1}: &k{n + 1} [{', '.join([f'*k{n}'] * 9)}]" for n in range(30)]
    with pytest.raises(TokparityError, match="aliases expand"):
        read("\n".join(["k0: &k0 x", *levels]))


def test_aliases_cannot_nest_without_limit():
    levels = [f"k{n + 1}: &k{n + 1} [*k{n}]" for n in range(500)]
    with pytest.raises(TokparityError, match="levels deep"):
        read("\n".join(["k0: &k0 x", *levels]))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_entries_come_and_go_and_comments_stay(line_end):
    text = "# top\nlist:\n  - id: a\n    n: 1\n  # between\n  - b  # kept\n  - c\nnext: 1  # end\n"
    file = YamlFile(text.replace("\n", line_end), "f.yaml")
    file = with_entries(with_replaced(file, "list", {0: None, 2: None}), "list", [{"id": "d"}])
    expected = "# top\nlist:\n  # between\n  - b  # kept\n  - id: d\nnext: 1  # end\n"
    assert file.text == expected.replace("\n", line_end)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_the_comments_within_a_replaced_entry_move_above_it(line_end):
    text = "list:\n  - id: a  # why\n    # more\n    n: '# no comment'  # last\n  - b\n"
    file = with_replaced(YamlFile(text.replace("\n", line_end), "f.yaml"), "list", {0: {"id": "c"}})
    expected = "list:\n  # why\n  # more\n  # last\n  - id: c\n  - b\n"
    assert file.text == expected.replace("\n", line_end)


@pytest.mark.parametrize("start", ["", "list: null", "list: []", "list: [x]", "list:\n- x"])
def test_a_list_in_any_layout_can_be_filled_and_emptied(start):
    file = with_entries(YamlFile(f"a: 1  # note\n{start}", "f.yaml"), "list", ["y", "z"])
    assert file.root.value["list"] == ["x"] * ("x" in start) + ["y", "z"]
    file = with_replaced(file, "list", dict.fromkeys(range(len(file.root.value["list"]))))
    assert (file.root.value, "# note" in file.text) == ({"a": 1, "list": []}, True)


class Entry(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    count: int = 0


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ("- name: 12", ":2: `name`: expected `str`, got `int`. If it is text, put it in"),
        ("- name: b\n  cuont: 1", ':3: unknown key "cuont". Did you mean `count`?'),
        ("- count: 1", ":2: `name` is missing"),
    ],
)
def test_a_wrong_shape_is_located(second, message):
    with pytest.raises(TokparityError) as error:
        YamlFile(f"- name: a\n{second}\n", "entries.yaml").convert(list[Entry])
    assert message in str(error.value)


@pytest.mark.parametrize("value", ["a" * 1_000_000, "1" * 1_000_000 + "a"], ids=["word", "digits"])
def test_a_long_last_line_needs_no_line_break(value):
    """At this length, a pattern that starts again at each character would take hours."""
    assert YamlFile(f"a: 1\nb: {value}", "long.yaml").root.value == {"a": 1, "b": value}
