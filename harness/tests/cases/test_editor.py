import pytest

from tokparity.cases.editor import Answer, CaseEditor, NewCase
from tokparity.core.errors import TokparityError

FLOPPY = {"tokenizer": "fixture:floppy-bpe"}
ANSWER = Answer({"ids": [7]}, "ref 1")
AUTHORED = """\
# Mine.
format: 1
tokenizer: fixture:floppy-bpe  # small
cases:
# about a
-   text: '😀'  # odd order
    id: a

- {id: b, text: b}  # on one line
# the end
"""
RECORDED = """\
# Mine.
format: 1
tokenizer: fixture:floppy-bpe  # small
recorded_by: "ref 1"
cases:
# about a
-   text: '😀'  # odd order
    id: a
    expect: {ids: [7]}

- {id: b, text: b, expect: {ids: [7]}}  # on one line
- id: c
  text: "c"
  expect: {ids: [7]}
  recorded_by: "ref 2"
# the end
"""


@pytest.fixture
def editor_of(folder):
    def editor_of(text, encoding="utf-8"):
        (folder / "cases.yaml").write_bytes(text.encode(encoding))
        return CaseEditor(folder / "cases.yaml", lambda _: None)

    return editor_of


@pytest.mark.parametrize(
    ("saved_as", "encoding"),
    [
        (lambda text: text, "utf-8"),
        (lambda text: text.replace("\n", "\r\n"), "utf-16"),
        (lambda text: f"A title\n```yaml\n{text}```", "utf-8-sig"),
    ],
)
def test_writing_changes_nothing_but_what_it_adds(editor_of, saved_as, encoding):
    editor = editor_of(saved_as(AUTHORED), encoding)
    editor.record({"a": ANSWER, "b": ANSWER})
    editor.add([NewCase(FLOPPY, {"id": "c", "text": "c"}, ANSWER._replace(recorded_by="ref 2"))])
    editor.save()
    assert editor.path.read_bytes() == saved_as(RECORDED).encode(encoding)


def test_comments_inside_a_replaced_recording_are_kept(editor_of):
    old = 'expect:  # why\n      ids: [1]  # odd\n      tokens: ["#"]  # last'
    editor = editor_of(RECORDED.replace("expect: {ids: [7]}", old, 1))
    editor.record({"a": ANSWER})
    assert "    # why\n    # odd\n    expect: {ids: [7]}  # last\n" in editor.text


@pytest.mark.parametrize("cases", ["[]", "[{id: a, text: a}]", "\n  - id: a\n    text: |\n      a"])
def test_cases_and_groups_are_added_to_any_layout(editor_of, cases):
    editor = editor_of(f"format: 1\ntokenizer: fixture:floppy-bpe\ncases: {cases}\n")
    editor.add([NewCase(FLOPPY, {"id": "b", "text": "b"}, ANSWER)])
    editor.add([NewCase({"tokenizer_text": ""}, {"id": "c", "text": "c"}, ANSWER)])
    assert [[case.id for case in g.group.cases][-1] for g in editor.groups] == ["b", "c"]


def test_an_edit_that_an_alias_would_spread_is_refused(editor_of):
    editor = editor_of(
        "format: 1\ntokenizer: fixture:floppy-bpe\nrecorded_by: ref 1\ncases:\n"
        "- {id: a, text: a, expect: &same {ids: [1]}}\n- {id: b, text: b, expect: *same}\n"
    )
    with pytest.raises(TokparityError, match="left as it is"):
        editor.record({"a": ANSWER})


def test_a_file_that_was_edited_meanwhile_is_not_overwritten(editor_of):
    editor = editor_of(AUTHORED)
    editor.record({"a": ANSWER})
    editor.path.write_text("# newer")
    with pytest.raises(TokparityError, match="changed meanwhile"):
        editor.save()
    assert editor.path.read_text() == "# newer"
