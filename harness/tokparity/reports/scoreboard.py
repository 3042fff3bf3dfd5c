"""The rules of the specification that each target keeps, breaks, or cannot be asked."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from tokparity.core.report import Finding, Pairing, Report, RuleFacts, RuleResult
from tokparity.core.words import count, listed, name, sentence
from tokparity.spec.rules import in_sections, section_of

MARKS = ("✓", "✗", "?")
LEGEND = "✓ rules kept · ✗ rules broken · ? rules that could not be asked"


class Score(NamedTuple):
    kept: int = 0
    broken: int = 0
    not_asked: int = 0

    @classmethod
    def of(cls, results: Iterable[RuleResult]) -> "Score":
        states = Counter(result.state for result in results)
        return cls(states["kept"], states["broken"], states["not asked"])

    def __str__(self) -> str:
        return f"{self.kept:,} kept, {self.broken:,} broken, {self.not_asked:,} not asked"


class Row(NamedTuple):
    id: str
    facts: RuleFacts
    result: RuleResult

    @property
    def reason(self) -> str:
        """The cases that broke it, or why it could not be asked."""
        return listed(self.result.broken, 3) or sentence(self.result.why_not)


def rows(report: Report, pairing: Pairing, *states: str) -> list[Row]:
    """In the order of the specification. With no states, all."""
    return [
        Row(id_, facts, pairing.rules[id_])
        for id_, facts in report.rules.items()
        if id_ in pairing.rules and (not states or pairing.rules[id_].state in states)
    ]


def by_weight(rows: Iterable[Row]) -> list[Row]:
    """What published models use comes first."""
    return sorted(rows, key=lambda row: not row.facts.published)


def describe(report: Report, pairing: Pairing) -> str:
    """`301 kept, 2 broken, 40 not asked; published models use 1 of the broken`."""
    broken = rows(report, pairing, "broken")
    used = sum(row.facts.published for row in broken)
    mattering = f"; published models use {used or 'none'} of the broken" * bool(broken)
    return f"{Score.of(pairing.rules.values())}{mattering}"


def describe_sections(report: Report, pairing: Pairing, limit: int) -> str:
    """`lowercase 2 of 5, bpe 1 of 14`: those with a broken rule."""
    broken = Counter(section_of(row.id) for row in by_weight(rows(report, pairing, "broken")))
    sizes = Counter(map(section_of, pairing.rules))
    return listed([f"{section} {n} of {sizes[section]}" for section, n in broken.items()], limit)


def by_section(report: Report) -> dict[str, list[Score]]:
    """For each section that was run, a score for each of the report's pairings."""
    results = [in_sections(pairing.rules) for pairing in report.pairings]
    return {
        section: [Score.of(its.get(section, ())) for its in results]
        for section in in_sections(report.rules)
    }


def used_by(facts: RuleFacts, limit: int = 4) -> str:
    if not facts.published:
        return "no published model"
    return listed(facts.families, limit) or "published models"


def quoted_in(finding: Finding, limit: int) -> list[str]:
    """`lowercase.no-final-sigma: Σ always becomes σ.`, for each rule that it breaks."""
    texts = {id_: text for each in finding.apart() for id_, text in each.rules.items()}
    lines = [f"{name(id_)}: {sentence(text)}" for id_, text in texts.items()]
    rest = list(texts)[limit:]
    return lines[:limit] + [f"and {count(len(rest), 'more rule')}: {listed(rest, 3)}"] * bool(rest)
