"""The answer for each model and target, which every view opens with."""

from collections import Counter
from collections.abc import Iterable

from tokparity.core.protocol import ENCODING_FIELDS
from tokparity.core.report import Finding, ModelAnswer, Report, Share
from tokparity.core.visible import visible
from tokparity.core.words import NAME_CHARACTERS, clip, label, listed, name, sentence
from tokparity.reports.examples import models_of

HEADINGS = ("Model", "Target", "Ids", "Documents", "Generated texts", "With arguments")
KNOWN = "differs (known)"
_EVERYDAY = (*ENCODING_FIELDS, "decode", "pair", "encode_batch", "truncation", "padding")
_VERDICTS = ("differs", "not checked", "same")
_REASON_CHARACTERS = 1000


def worst_first(report: Report) -> list[ModelAnswer]:
    def order(answer: ModelAnswer) -> tuple[int, bool]:
        return _VERDICTS.index(answer.verdict), not answer.also_differs

    return sorted(report.models, key=order)


def model_name(text: str) -> str:
    """A long one is cut at its start, since paths differ at their ends."""
    shown = visible(text[-NAME_CHARACTERS - 1 :])
    return shown if len(shown) <= NAME_CHARACTERS else "…" + shown[1 - NAME_CHARACTERS :]


def target_name(report: Report, spec: str) -> str:
    return next((label(p.target) for p in report.pairings if p.target.spec == spec), name(spec))


def cells(report: Report, answer: ModelAnswer) -> list[str]:
    """One for each of `HEADINGS`."""
    names = model_name(answer.name), target_name(report, answer.target)
    return [*names, verdict_of(report, answer), *map(describe_share, shares(answer))]


def verdict_of(report: Report, answer: ModelAnswer) -> str:
    """A run passes on a model that differs, if all that it met there has been accepted."""
    statuses = {finding.status for finding in findings_of(answer, report.findings)}
    return KNOWN if answer.verdict == "differs" and statuses == {"known"} else answer.verdict


def shares(answer: ModelAnswer) -> tuple[Share, Share, Share]:
    return answer.documents, answer.texts, answer.with_arguments


def describe_share(share: Share) -> str:
    return f"{share.differed:,} of {share.compared:,} differ" if share.compared else "–"


def notes(answer: ModelAnswer, limit: int = 40) -> dict[str, str]:
    """What the counts leave unsaid, by heading."""
    found = {
        "why": clip(answer.why_not, _REASON_CHARACTERS) * (answer.verdict == "not checked"),
        "also differs" if answer.verdict == "differs" else "differs only in": listed(
            answer.also_differs, limit
        ),
    }
    return {heading: text for heading, text in found.items() if text}


def describe_notes(answer: ModelAnswer, limit: int = 40) -> list[str]:
    return [f"{heading}: {text}" for heading, text in notes(answer, limit).items()]


def describe_lacks(report: Report, answers: Iterable[ModelAnswer], limit: int = 40) -> list[str]:
    """What each target cannot do at all, the everyday first. As a rule it holds for every model."""
    targets: dict[str, dict[str, list[str]]] = {}
    for answer in answers:
        lacks = listed(sorted(answer.lacks, key=lambda lack: lack not in _EVERYDAY), limit)
        targets.setdefault(answer.target, {}).setdefault(lacks, []).append(answer.name)
    return [
        f"For {listed(models, 3)}, " * (len(groups) > 1)
        + f"{target_name(report, target)} does not offer {lacks}."
        for target, groups in targets.items()
        for lacks, models in groups.items()
        if lacks
    ]


def describe_verdicts(answers: Iterable[ModelAnswer]) -> str:
    """`differs: 2, same: 30`."""
    totals = Counter[str](answer.verdict for answer in answers)
    return ", ".join(f"{verdict}: {totals[verdict]:,}" for verdict in _VERDICTS if totals[verdict])


def all_same(report: Report) -> bool:
    return {answer.verdict for answer in report.models} == {"same"}


def terms(report: Report) -> list[str]:
    """How to read the answers: what was compared, and how to ask about ids alone."""
    lines = []
    if report.fields:
        lines.append(f"The run had --fields and so compared only {listed(report.fields)}.")
    has_right_ids = any(a.verdict == "same" and a.also_differs for a in report.models)
    if has_right_ids and report.failures and report.fields != ["ids"]:
        lines.append("If only the ids matter to you, run again with --fields ids.")
    return lines


def describe_against(report: Report) -> str:
    if not report.against:
        return ""
    loaded = f"The target loaded {sentence(report.against.name)} in the model's place"
    return loaded + (". What changed:" if report.against.changes else ".")


def changes(report: Report) -> list[str]:
    return list(map(sentence, report.against.changes)) if report.against else []


def model_names(report: Report) -> list[str]:
    """Older reports name their files, and have no answers."""
    return list(dict.fromkeys([*(answer.name for answer in report.models), *report.named_files]))


def findings_of(answer: ModelAnswer, findings: Iterable[Finding]) -> list[Finding]:
    return [
        finding
        for finding in findings
        if finding.target == answer.target and finding.status != "fixed"
        if answer.name in models_of(finding)
    ]
