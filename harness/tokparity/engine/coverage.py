"""Counting what was really compared. A component counts only for requests that run it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from tokparity.core.batch import Batch, Source
from tokparity.core.compare import Comparison, Verdict
from tokparity.core.protocol import EDITS, Operation, Request
from tokparity.core.report import Coverage, Tally
from tokparity.engine.sequences import last_edits
from tokparity.format.features import component_of, features_of, part_of
from tokparity.format.request_features import SETTINGS, request_features

_ENCODING = frozenset(
    {"added_tokens", "normalizer", "piece_normalizer", "pre_tokenizer", "model"}
    | {"truncation", "post_processor", "padding"}
)
_DECODING = frozenset({"added_tokens", "decoder"})
_PARTS_RUN: dict[Operation, frozenset[str]] = {
    "encode": _ENCODING,
    "encode_batch": _ENCODING,
    "decode": _DECODING,
    "decode_batch": _DECODING,
    "decode_stream": _DECODING,
    "normalize": frozenset({"normalizer"}),
    "pre_tokenize": frozenset({"pre_tokenizer"}),
}


class Counts:
    """Comparisons as they come, turned into a `Coverage` once at the end."""

    def __init__(self) -> None:
        self._verdicts: defaultdict[tuple[str, str], Counter[Verdict]] = defaultdict(Counter)
        self._fields: Counter[tuple[tuple[str, ...], tuple[str, ...]]] = Counter()

    def add(self, source: Source, batch: Batch, comparisons: Sequence[Comparison]) -> None:
        load, *asked = comparisons
        self._verdicts["operations", "load"][load.verdict] += 1
        # That both sides load a file is no comparison yet, unless it was all that was asked.
        is_all = not batch.requests or load.verdict != "agreed"
        total = Counter(c.verdict for c in ([load] if is_all else asked))
        for key in (("total", ""), ("sources", source), ("tokenizers", batch.subject.name)):
            self._verdicts[key].update(total)
        features = features_of(batch.subject.text)
        own = (c for c in asked if not (c.verdict == "unsupported" and c.request.steps))
        for (op, verdict), count in Counter((c.request.op, c.verdict) for c in own).items():
            self._verdicts["operations", op][verdict] += count
            for feature in features:
                if part_of(feature) in _PARTS_RUN.get(op, ()):
                    self._verdicts[_table(feature), feature][verdict] += count
        for comparison in asked:
            self._add_request(comparison, features)

    def coverage(self) -> Coverage:
        coverage = Coverage()
        for (table, key), verdicts in self._verdicts.items():
            tally = Tally(**{str(verdict): count for verdict, count in verdicts.items()})
            if table == "total":
                coverage.total = tally
            else:
                getattr(coverage, table)[key] = tally
        for (expected, actual), count in self._fields.items():
            for name in expected:
                coverage.fields[name] = coverage.fields.get(name, 0) + count * (name in actual)
        return coverage

    def _add_request(self, comparison: Comparison, of_file: frozenset[str]) -> None:
        request, expected, actual, verdict, _ = comparison
        if verdict not in ("no_verdict", "waived"):
            self._fields[tuple(expected.value), tuple(actual.value)] += 1
        for name in _besides_its_operation(request, verdict):
            self._verdicts["operations", name][verdict] += 1
        if request.truncation or request.padding:
            for feature in request_features(request) - of_file:
                if part_of(feature) in SETTINGS:
                    self._verdicts[_table(feature), feature][verdict] += 1


def _besides_its_operation(request: Request, verdict: Verdict) -> Collection[str]:
    """What is unsupported in a sequence is charged only to an edit that can be nothing else."""
    if not (request.steps or request.then):
        return request.arguments()
    if verdict != "unsupported":
        return {*request.arguments(), *(call.op for call in request.inner if call.op in EDITS)}
    suspects = {call.op for call in (*last_edits(request), *request.then) if call.op in EDITS}
    return {"steps", *(suspects if len(suspects) == 1 else ())}


def _table(feature: str) -> str:
    return "components" if feature == component_of(feature) else "options"
