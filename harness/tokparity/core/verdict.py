"""The verdict. PASS is a claim about evidence, and every door asks this module whether it holds.

1. Every file, case and corpus document that the user named was put to both sides.
2. For each named input, and for the run as a whole, the ids of some encodings were compared. Where
   no encoding is asked for, the same holds for what is. So it does for a field that is named.
3. No difference was seen and then dropped.

A door counts its comparisons in a `Ledger`, and passes only if nothing is `missing` from it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import filterfalse

from msgspec.structs import replace

from tokparity.core.compare import Comparison
from tokparity.core.protocol import ENCODING, FIELDS, NOT_ASKED, NOT_OFFERED, Outcome, Request
from tokparity.core.redaction import without_secrets
from tokparity.core.report import Evidence, NotRun, Report
from tokparity.core.requests import describe_request
from tokparity.core.side_by_side import describe_outcome
from tokparity.core.words import clip, count, listed, name, sentence

WHOLE = ""
"""The row of a ledger that counts everything."""

KEEPS_DYING = "a worker kept dying or hanging. Mend that first, or raise --timeout."

_REASON_CHARACTERS = 1000
_NOTHING_ASKED = (
    "no request reached it. Give the search a budget (--seconds or --examples above 0), or name "
    "--cases or a --corpus."
)
_UNREPEATED = {
    "timeout": "it timed out, and answered when asked again. If the machine was busy, run again "
    "with a higher --timeout; otherwise it stalls at random.",
    "other": "it gave a wrong answer, and the right one when asked again. Run again, and look for "
    "state or chance in the target.",
}


@dataclass
class Ledger:
    """The evidence about one target. It pickles, and adds up."""

    rows: dict[str, Evidence] = field(default_factory=dict)
    # Named requests that a side was never asked, by their origin: how many, and about the first.
    unasked: Counter[str] = field(default_factory=Counter)
    reasons: dict[str, str] = field(default_factory=dict)
    dropped: list[str] = field(default_factory=list)

    def count(self, evidence: Evidence, *names: str) -> None:
        """For the whole run, and for each of these inputs."""
        for row in dict.fromkeys((WHOLE, *names)):
            self.rows[row] = self.rows.get(row, Evidence()) + evidence

    def owe(self, origin: str, reason: str, number: int = 1) -> None:
        """Named work that was not put to both sides."""
        self.unasked[origin] += number
        self.reasons.setdefault(origin, reason)

    def drop(self, comparison: Comparison) -> None:
        """A difference that is part of no finding."""
        why = _UNREPEATED.get(comparison.actual.kind, _UNREPEATED["other"])
        self.dropped.append(f"on {describe_request(comparison.request)} {why}")

    def add(self, other: "Ledger") -> None:
        for row, evidence in other.rows.items():
            self.rows[row] = self.rows.get(row, Evidence()) + evidence
        for origin, number in other.unasked.items():
            self.owe(origin, other.reasons[origin], number)
        self.dropped += other.dropped

    def undone(self, target: str) -> list[NotRun]:
        """What breaks rules 1 and 3."""
        return [
            NotRun(origin, f"{count(number, 'request')} not put to {name(target)}: {reason}")
            for (origin, number), reason in zip(
                self.unasked.items(), self.reasons.values(), strict=True
            )
        ] + [NotRun(target, why) for why in self.dropped[:1]]

    def about(self, named: Iterable[str]) -> dict[str, Evidence]:
        """The rows that the verdict rests on."""
        return {row: self.rows.get(row, Evidence()) for row in (*named, WHOLE)}

    def missing(self, target: str, named: Iterable[str] = ()) -> list[NotRun]:
        """All that stands between this ledger and a PASS."""
        target = without_secrets(target)
        return [*self.undone(target), *_unproven(target, self.about(named), is_share=False)]


def weigh(
    requests: Sequence[Request],
    comparisons: Sequence[Comparison],
    *,
    are_cases: bool,
    is_pinned: bool,
    fields: Sequence[str] = (),
) -> Evidence:
    """`comparisons` are the requests' or, if they never got that far, just the load's."""
    load, asked = comparisons[0], [c for c in comparisons if c.request.op != "load"]
    if requests and not asked:
        encodings = sum(request.op in ENCODING for request in requests)
        others = len(requests) - encodings
        return Evidence(encodings=encodings, others=others, obstacle=obstacle(load))
    encodings_, others_ = list[Comparison](), list[Comparison]()
    for comparison in asked or [load]:
        (encodings_ if _is_about_ids(comparison, are_cases) else others_).append(comparison)
    # A case may be there to show a refusal, and pins go on checking what is waived. Anywhere
    # else, neither proves anything.
    verdicts = ["agreed", "differed", "predicted"]
    verdicts += ["both_refused"] * are_cases + ["waived"] * is_pinned

    def is_compared(comparison: Comparison) -> bool:
        return comparison.verdict in verdicts and not _was_recorded_without_ids(comparison)

    def has(each: str, c: Comparison) -> bool:
        return c.verdict in verdicts and each in c.expected.value and each in c.actual.value

    answerable = [c.request.op for c in asked if c.verdict != "both_refused"] if fields else []
    return Evidence(
        encodings=len(encodings_),
        ids_compared=sum(map(is_compared, encodings_)),
        others=len(others_),
        others_compared=sum(c.verdict in verdicts for c in others_),
        obstacle=next(map(obstacle, filterfalse(is_compared, (*encodings_, *others_))), ""),
        fields_asked=tuple(f for f in fields if any(f in FIELDS[op] for op in answerable)),
        fields_compared=tuple(f for f in fields if any(has(f, c) for c in asked)),
    )


def weigh_case(request: Request, comparison: Comparison, fields: Sequence[str] = ()) -> Evidence:
    requests = [request] * (request.op != "load")
    return weigh(requests, [comparison], are_cases=True, is_pinned=True, fields=fields)


def fields_named_by(requests: Iterable[Request]) -> tuple[str, ...]:
    """A user's own case that lists its `fields` is about those."""
    return tuple(dict.fromkeys(name for request in requests for name in request.fields or ()))


def not_asked(request: Request, why: str) -> Evidence:
    """For a request that never reached a worker."""
    is_encoding = request.op in ENCODING
    return Evidence(encodings=int(is_encoding), others=int(not is_encoding), obstacle=why)


def is_unput(requests: Sequence[Request], last: Comparison) -> bool:
    """Whether these requests, which ended in `last`, failed to reach a side and show nothing."""
    stopped_at_load = last.request.op == "load" and any(r.op != "load" for r in requests)
    return last.verdict == "unsupported" or (stopped_at_load and last.verdict != "differed")


def obstacle(comparison: Comparison) -> str:
    """Why this gave no evidence, and how to get some."""
    request, expected, actual, verdict, kind = comparison
    what = "the file" if request.op == "load" else describe_request(request)
    if NOT_ASKED in (expected, actual):
        return KEEPS_DYING
    if _was_recorded_without_ids(comparison):
        return f"the case for {what} expects no ids. Add them, or record it again."
    if verdict == "unsupported":
        side, outcome = ("target", actual) if actual.kind == verdict else ("reference", expected)
        cure = "Leave out what it lacks; `tokparity targets check` lists what it has."
        if request.op == "encode" and not request.arguments() and outcome != NOT_OFFERED:
            cure = "Test a copy of the file without that."
        cure = "Mend that, or leave the file out." if request.op == "load" else cure
        return f"the {side} does not support {what}{_because(outcome)}. {cure}"
    if verdict == "both_refused":
        return f"both sides refuse {what}{_because(expected)}. `tokparity lint` tells why."
    if verdict == "waived" and request.op != "load":
        return (
            f"on {what} a known difference is waived, and no pin guards this file. Mend that, or "
            "pin its answers: `tokparity known accept` this run into that list. A hang, or an "
            "answer that changes from run to run, cannot be pinned."
        )
    if verdict in ("differed", "predicted", "waived"):
        refuser = "the target" if expected.kind == "value" else "the reference"
        return f"{refuser} does not load the file. Mend that, or leave the file out."
    if expected.is_failure:
        said = describe_outcome(expected)
        return f"on {what} the reference {said}. `tokparity lint` tells why."
    how = "answers at random" if kind == "random" else "garbles the text"
    return f"the reference {how}{_because(expected)}. Test a copy of the file without that."


def sealed(report: Report) -> Report:
    """The report, with all that its runs leave unproven listed, and `complete` to match."""
    not_run = [entry for entry in report.not_run if entry.lacks != "evidence"]
    if not report.interrupted:
        for run in report.runs:
            is_share = bool(absent_shards(run.shards))
            for target, rows in run.evidence.items():
                not_run += _unproven(target, rows, is_share=is_share)
    not_run = list(dict.fromkeys(not_run))
    return replace(report, not_run=not_run, complete=not (report.interrupted or not_run))


def describe_not_run(entry: NotRun) -> str:
    """Longer than a sentence, since it quotes an installer or the Hub and ends with the way out."""
    return f"{sentence(entry.what)}: {clip(entry.why, _REASON_CHARACTERS)}"


def absent_shards(shards: Sequence[str]) -> list[str]:
    """`["1/3", "3/3"]` -> `["2/3"]`. In an older merge, each is due as often as the commonest."""
    given, absent = Counter(shards), list[str]()
    totals = {shard.partition("/")[2] for shard in given}
    for total in sorted(int(t) for t in totals if t.isdecimal() and len(t) < 5):
        times = {f"{index}/{total}": given[f"{index}/{total}"] for index in range(1, total + 1)}
        due = max(times.values(), default=0)
        absent += (shard for shard in times if times[shard] < due)
    return absent


def _unproven(target: str, rows: Mapping[str, Evidence], *, is_share: bool) -> Iterator[NotRun]:
    """Rule 2. A share of a run answers only for the inputs that it had work on."""
    lacking = {
        row: lack
        for row, evidence in rows.items()
        if evidence.encodings or evidence.others or row == WHOLE or not is_share
        if (lack := _lack(evidence, f" with {name(target)}" * (row != WHOLE), is_share))
    }
    if len(lacking) > 1:
        lacking.pop(WHOLE, None)  # the named ones say it better
    return (NotRun(row or target, why, "evidence") for row, why in lacking.items())


def _lack(evidence: Evidence, about: str, is_share: bool) -> str:
    if not (evidence.ids_compared if evidence.encodings else evidence.others_compared):
        what = "no ids were" if evidence.encodings else "nothing was"
        return f"{what} compared{about}: {evidence.obstacle or _NOTHING_ASKED}"
    fields = [each for each in evidence.fields_asked if each not in evidence.fields_compared]
    if fields and not is_share:
        cure = "Leave that out of the fields to compare."
        return f"no answer had {listed(fields)} on both sides{about}. {cure}"
    return ""


def _was_recorded_without_ids(comparison: Comparison) -> bool:
    request, expected, _, verdict, _ = comparison
    return verdict == "agreed" and request.op in ENCODING and "ids" not in expected.value


def _is_about_ids(comparison: Comparison, is_case: bool) -> bool:
    request, expected, _, verdict, _ = comparison
    has_none = expected.value.get("ids") == [] or (is_case and verdict == "both_refused")
    return request.op in ENCODING and not has_none


def _because(outcome: Outcome) -> str:
    is_told = outcome.message and outcome != NOT_OFFERED
    return f" ({sentence(' '.join(outcome.message.split()))})" if is_told else ""
