"""The rules, read from the pages that state them.

A rule is a list item that starts with its id, and its section is the id up to the dot:

    - **`lowercase.no-final-sigma`** `Σ` always becomes `σ`, also at the end of a word.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from tokparity.bundle import DOCS
from tokparity.core.errors import TokparityError
from tokparity.core.visible import quoted
from tokparity.core.words import did_you_mean

RULE_PATTERN = r"[a-z0-9]+(?:-[a-z0-9]+)*\.[a-z0-9]+(?:-[a-z0-9]+)*"

_RULE = re.compile(rf"^(?:-|\d+\.) \*\*`({RULE_PATTERN})`\*\* (.+(?:\n +[^\s|].*)*)", re.MULTILINE)
_LINK = re.compile(r"\[([^][]+)\]\([^()\s]*(?:\.md|\.py|#)[^()\s]*\)")
_PAGE = re.compile(r"\]\((format/[\w-]+\.md)\)")

Value = TypeVar("Value")


class Rule(NamedTuple):
    id: str
    text: str  # on one line, without its links
    page: str  # `docs/format/normalizers.md`


def section_of(rule: str) -> str:
    return rule.partition(".")[0]


def in_sections(by_rule: Mapping[str, Value]) -> dict[str, list[Value]]:
    sections: dict[str, list[Value]] = {}
    for rule, value in by_rule.items():
        sections.setdefault(section_of(rule), []).append(value)
    return sections


@cache
def rules() -> dict[str, Rule]:
    """In the order of the specification."""
    return {rule.id: rule for page in pages() for rule in rules_in(page)}


def pages() -> list[Path]:
    first = DOCS / "format.md"
    linked = dict.fromkeys(_PAGE.findall(first.read_text(encoding="utf-8")))
    return [first, *(DOCS / name for name in linked)]


def rules_in(page: Path) -> Iterator[Rule]:
    for id_, text in _RULE.findall(page.read_text(encoding="utf-8")):
        plain = _LINK.sub(r"\1", re.sub(r"\n +", " ", text))
        yield Rule(id_, plain, page.relative_to(DOCS.parent).as_posix())


def texts_of(ids: Collection[str]) -> dict[str, str]:
    """The rules of a component come before those of the first page, which hold for any."""
    chosen = [rule for rule in rules().values() if rule.id in ids] if ids else []
    return {rule.id: rule.text for rule in sorted(chosen, key=lambda r: r.page == "docs/format.md")}


def names_in(lists: Iterable[str]) -> list[str]:
    return [name for each in lists for name in each.replace(",", " ").split() or [""]]


def select(names: Iterable[str]) -> frozenset[str]:
    """The rules that these ids and sections stand for. A name may be a list, with commas."""
    chosen: set[str] = set()
    for name in names_in(names):
        if not (named := {id_ for id_ in rules() if name in (id_, section_of(id_))}):
            choices = [*rules(), *dict.fromkeys(map(section_of, rules()))]
            raise TokparityError(
                f"there is no rule or section {quoted(name, 60)}. {did_you_mean(name, choices)}"
                "`tokparity rules` lists them."
            )
        chosen |= named
    return frozenset(chosen)
