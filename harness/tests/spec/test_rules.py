"""The rules of the specification are well formed. `cases/test_suite.py` holds the cases to them."""

import re
from collections import Counter

import pytest

from tokparity.bundle import DOCS
from tokparity.spec.rules import pages, rules_in, section_of

# A list item, at any depth, that starts in bold or with something like an id.
LOOKS_LIKE_A_RULE = re.compile(
    r"^ *(?:[-*+]|\d+[.)]) +(?:\*\*|__|`[\w-]+\.[\w-]+`).*", re.MULTILINE
)
STATED = [rule for page in pages() for rule in rules_in(page)]


def repeated(values):
    return [value for value, count in Counter(values).items() if count > 1]


def unread(page):
    starts = tuple(f"**`{rule.id}`** " for rule in rules_in(page))
    items = LOOKS_LIKE_A_RULE.findall(page.read_text(encoding="utf-8"))
    return [item for item in items if not item.partition(" ")[2].startswith(starts)]


def test_every_page_is_read_and_has_rules():
    assert sorted(pages()) == sorted([DOCS / "format.md", *DOCS.glob("format/*.md")])
    assert [page.name for page in pages() if not any(rules_in(page))] == []


def test_no_id_is_used_twice():
    assert repeated(rule.id for rule in STATED) == []


def test_no_two_rules_have_the_same_text():
    assert repeated(rule.text for rule in STATED) == []


def test_a_section_lives_on_one_page():
    places = {(section_of(rule.id), rule.page) for rule in STATED}
    assert repeated(section for section, _ in places) == []


def test_a_rule_is_read_to_the_end_of_its_sentence_and_without_links():
    assert [rule.id for rule in STATED if not rule.text.endswith(".") or ".md" in rule.text] == []


@pytest.mark.parametrize("page", pages(), ids=lambda page: page.name)
def test_every_item_that_looks_like_a_rule_is_one(page):
    assert unread(page) == []


@pytest.mark.parametrize(
    "item",
    [
        "- **`Bpe.rank`** A.",
        "- **`bpe`** A.",
        "* **`bpe.rank`** A.",
        "- `bpe.rank` A.",
        "1. **a.b** A.",
    ],
)
def test_a_miswritten_rule_is_noticed(item, tmp_path):
    (tmp_path / "page.md").write_text(item, encoding="utf-8")
    assert unread(tmp_path / "page.md") == [item]
