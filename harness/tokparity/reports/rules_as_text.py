"""Rules in the terminal: the scoreboard of a report, and what `tokparity rules` prints."""

import textwrap
from collections.abc import Iterator, Mapping

from tabulate import tabulate

from tokparity.core.report import Pairing, Report, RuleFacts
from tokparity.core.visible import visible
from tokparity.core.words import label, name
from tokparity.reports import scoreboard
from tokparity.spec.rules import in_sections

_FAMILIES = 8


def as_scoreboard(report: Report) -> str:
    """For each target, every section with its rules that were not kept."""
    boards = [list(_board(report, pairing)) for pairing in report.pairings if pairing.rules]
    return "\n\n".join(map("\n".join, boards)) or "This run asked no rule."


def _board(report: Report, pairing: Pairing) -> Iterator[str]:
    yield f"{label(pairing.target)}: {scoreboard.describe(report, pairing)}"
    sections = in_sections({row.id: row for row in scoreboard.rows(report, pairing)})
    for section, rows in sections.items():
        yield f"\n{name(section)}: {scoreboard.Score.of(row.result for row in rows)}"
        for row in rows:
            if row.result.state == "broken":
                yield f"  BROKEN     {name(row.id)}, used by {scoreboard.used_by(row.facts)}"
                yield from _wrapped(f"{row.facts.text} Cases: {row.reason}.", " " * 13)
            elif row.result.state == "not asked":
                yield f"  not asked  {name(row.id)}, since {row.reason}"


def list_sections(rules: Mapping[str, RuleFacts]) -> str:
    rows = [
        [section, len(its), sum(facts.published for facts in its), its[0].page]
        for section, its in in_sections(rules).items()
    ]
    table = tabulate(rows, ["Section", "Rules", "Published", "Page"], "plain")
    return f"{table}\n\n`tokparity rules SECTION` prints a section's rules."


def describe_rules(rules: Mapping[str, RuleFacts]) -> str:
    paragraphs = (
        [id_, *_wrapped(facts.text, "  "), f"  Used by {scoreboard.used_by(facts, _FAMILIES)}."]
        for id_, facts in rules.items()
    )
    return "\n\n".join(map("\n".join, paragraphs)) or "Published models use none of these rules."


def _wrapped(text: str, indent: str) -> list[str]:
    return textwrap.wrap(
        visible(text), 100, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
