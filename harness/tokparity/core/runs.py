"""The runs that a report holds: what tells one from another, and the evidence of each."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import json

from tokparity.core.report import Evidence, Pairing, Report, Run
from tokparity.core.verdict import WHOLE, Ledger

_NOT_NOTED = "the older tokparity that wrote this report did not note why. Run again."


def terms_of(pairings: Sequence[Pairing]) -> dict[str, str]:
    """The terms of a run that say who was asked."""
    return {
        "targets": json.encode([*dict.fromkeys(p.target for p in pairings)]).decode(),
        "references": json.encode([*dict.fromkeys(p.reference for p in pairings)]).decode(),
    }


def runs_of(report: Report) -> list[Run]:
    """The first reports kept no account of their runs. Their coverage tells most of it."""
    if report.runs:
        return report.runs
    ledgers: defaultdict[str, Ledger] = defaultdict(Ledger)
    for pairing in report.pairings:
        coverage = pairing.coverage
        has_ids = bool(coverage.fields.get("ids")) or "encode" not in coverage.operations
        rows = {
            row: Evidence(
                others=1,
                others_compared=(tally.agreed + tally.differed) * has_ids,
                obstacle=_NOT_NOTED,
            )
            for row, tally in {**coverage.tokenizers, WHOLE: coverage.total}.items()
        }
        ledgers[pairing.target.spec].add(Ledger(rows))
    terms = {"seed": str(report.seed), "tokenizers": json.encode(report.files).decode()}
    evidence = {target: ledger.about(report.named_files) for target, ledger in ledgers.items()}
    return [Run(terms=terms | terms_of(report.pairings), shards=report.shards, evidence=evidence)]
