import pytest

from tokparity.cases.draft import Answer, Draft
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
def draft_of(folder):
    def draft_of(text, encoding="utf-8"):
        (folder / "cases.yaml").write_bytes(text.encode(encoding))
        return Draft(folder / "cases.yaml", lambda _: None)

    return draft_of


@pytest.mark.parametrize(
    ("saved_as", "encoding"),
    [
        (lambda text: text, "utf-8"),
        (lambda text: text.replace("\n", "\r\n"), "utf-16"),
        (lambda text: f"A title\n```yaml\n{text}```", "utf-8-sig"),
    ],
)
def test_writing_changes_nothing_but_what_it_adds(draft_of, saved_as, encoding):
    draft = draft_of(saved_as(AUTHORED), encoding)
    draft.record({"a": ANSWER, "b": ANSWER})
    draft.add(FLOPPY, {"id": "c", "text": "c"}, ANSWER._replace(recorded_by="ref 2"))
    draft.save()
    assert draft.path.read_bytes() == saved_as(RECORDED).encode(encoding)


def test_comments_inside_a_replaced_recording_are_kept(draft_of):
    old = 'expect:  # why\n      ids: [1]  # odd\n      tokens: ["#"]  # last'
    draft = draft_of(RECORDED.replace("expect: {ids: [7]}", old, 1))
    draft.record({"a": ANSWER})
    assert "    # why\n    # odd\n    expect: {ids: [7]}  # last\n" in draft.text


@pytest.mark.parametrize("cases", ["[]", "[{id: a, text: a}]", "\n  - id: a\n    text: |\n      a"])
def test_cases_and_groups_are_added_to_any_layout(draft_of, cases):
    draft = draft_of(f"format: 1\ntokenizer: fixture:floppy-bpe\ncases: {cases}\n")
    draft.add(FLOPPY, {"id": "b", "text": "b"}, ANSWER)
    draft.add({"tokenizer_text": ""}, {"id": "c", "text": "c"}, ANSWER)
    assert [[case.id for case in g.group.cases][-1] for g in draft.groups] == ["b", "c"]


def test_an_edit_that_an_alias_would_spread_is_refused(draft_of):
    draft = draft_of(
        "format: 1\ntokenizer: fixture:floppy-bpe\nrecorded_by: ref 1\ncases:\n"
        "- {id: a, text: a, expect: &same {ids: [1]}}\n- {id: b, text: b, expect: *same}\n"
    )
    with pytest.raises(TokparityError, match="left as it is"):
        draft.record({"a": ANSWER})


def test_a_file_that_was_edited_meanwhile_is_not_overwritten(draft_of):
    draft = draft_of(AUTHORED)
    draft.record({"a": ANSWER})
    draft.path.write_text("# newer")
    with pytest.raises(TokparityError, match="changed meanwhile"):
        draft.save()
    assert draft.path.read_text() == "# newer"
