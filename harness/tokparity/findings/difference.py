"""A difference as it was met, and the count of those that each finding accounts for."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, takewhile
from typing import NamedTuple

from msgspec.json import encode

from tokparity.core.batch import MADE_UP, Subject
from tokparity.core.compare import Comparison
from tokparity.core.protocol import Request
from tokparity.core.recent import LARGE_FILE
from tokparity.core.report import Example
from tokparity.findings.comparer import Comparer
from tokparity.findings.reduction.vocabulary import cut_for_all
from tokparity.findings.witness import Witness
from tokparity.spec.published import is_published, is_published_call

LARGEST_EMBEDDED = 12_000  # characters of a file, in a pin

_MOST_SAMPLES = 4  # files, for each finding. Any that has a name is kept as well
_SAMPLE_REQUESTS = 12  # that differed, and as many of their neighbours
_LONGEST_SAMPLE_REQUEST = 200  # bytes


@dataclass(frozen=True)
class Difference:
    witness: Witness
    comparison: Comparison
    subject: str
    # What the target had been asked before: the first `position` items of a shared journal.
    journal: Sequence[Request] = field(default=(), repr=False)
    position: int = 0
    corpus: str = ""  # that the text is a document of
    rule: str = ""  # that the answer breaks, if it is to a bundled case
    origin: "Difference | None" = None  # as it was met, if the file has been cut or edited since
    taken_out: frozenset[str] = frozenset()  # waived scopes that it turned out not to need
    reductions: int = 0  # that started here, and may have ended at another cause

    @property
    def as_met(self) -> "Difference":
        return self.origin or self

    def moved(self, witness: Witness, comparison: Comparison) -> "Difference":
        return replace(self, witness=witness, comparison=comparison, origin=self.as_met)


class Sample(NamedTuple):
    """Requests about one file, which may be pinned. A large file is kept by its hash alone."""

    name: str
    sha256: str
    text: str
    requests: Sequence[Request]

    @classmethod
    def of(cls, subject: Subject, requests: Sequence[Request]) -> "Sample":
        text = subject.text if len(subject.text) <= LARGEST_EMBEDDED else ""
        return cls(subject.name, subject.sha256, text, requests)


@dataclass
class Account:
    """The differences of one finding."""

    seen_in: Counter[str] = field(default_factory=Counter)  # by tokenizer
    documents: int = 0
    example: Example | None = None  # the plainest on a file that has a name
    samples: list[Sample] = field(default_factory=list)  # inputs to pin, should it be accepted
    rules: set[str] = field(default_factory=set)  # that they break
    is_published: bool = False  # one was met on a file of the published profile, or the user's own

    @classmethod
    def of(cls, differences: Sequence[Difference]) -> "Account":
        """Of differences that were met in one batch."""
        met = sorted((difference.as_met for difference in differences), key=_length)
        first = met[0]
        example = min(map(_example, met), key=intricacy)
        later = takewhile(lambda r: r.op != "load", islice(first.journal, first.position + 1, None))
        differing = [d.witness.request for d in met[:_SAMPLE_REQUESTS]]
        requests = [*differing, *islice(later, _SAMPLE_REQUESTS)]
        short = {key: r for r in requests if len(key := encode(r)) <= _LONGEST_SAMPLE_REQUEST}
        if first.subject not in MADE_UP:  # a file that has a name needs a pin, however long
            short.setdefault(encode(differing[0]), differing[0])
        sample = Sample.of(Subject(first.subject, first.witness.tokenizer), list(short.values()))
        return cls(
            Counter(difference.subject for difference in met),
            sum(bool(difference.corpus) for difference in met),
            None if first.subject in MADE_UP else example,
            [sample] * bool(short and (sample.text or sample.name not in MADE_UP)),
            {difference.rule for difference in met if difference.rule},
            _is_on_published_file(met),
        )

    def add(self, other: "Account") -> None:
        self.seen_in.update(other.seen_in)
        self.documents += other.documents
        self.rules |= other.rules
        self.is_published |= other.is_published
        examples = filter(None, (self.example, other.example))
        self.example = min(
            examples, key=lambda e: (intricacy(e), len(encode(e.request))), default=None
        )
        files = {sample.sha256: sample for sample in other.samples}
        for first in self.samples:  # which a file keeps, unless it had to take a huge request
            later = files.get(first.sha256)
            if not later or _is_small(first) or not _is_small(later):
                files[first.sha256] = first
        ranked = enumerate(sorted(files.values(), key=_worth, reverse=True))
        self.samples = [s for n, s in ranked if n < _MOST_SAMPLES or s.name not in MADE_UP]


class Accounts(defaultdict[str, Account]):
    """By finding id."""

    def __init__(self, *_: object) -> None:  # unpickling passes the factory again
        super().__init__(Account)

    def add(self, other: "Accounts") -> None:
        for id_, account in other.items():
            self[id_].add(account)


def on_small_file(comparer: Comparer, differences: Sequence[Difference]) -> list[Difference]:
    """One large file's differences, moved to a cut of it wherever they stay as they were.

    The gate loads the file again for every edit.
    """
    asked = [d for d in differences if d.comparison.request.op != "load"]
    tokenizer = asked[0].witness.tokenizer if asked else ""
    if len(tokenizer) <= LARGE_FILE or comparer.target.loads_models:
        return list(differences)
    small = cut_for_all(tokenizer, [(d.witness, d.comparison) for d in asked])
    witnesses = [difference.witness.on(small) for difference in asked]
    return [
        old.moved(witness, now) if _shape(old.comparison) == _shape(now) else old
        for old, witness, now in zip(asked, witnesses, comparer.compare_all(witnesses), strict=True)
    ]


def _is_on_published_file(differences: Sequence[Difference]) -> bool:
    return any(
        not (d.subject in MADE_UP or d.subject.startswith("fixture:"))
        or (is_published_call(d.witness.request) and is_published(d.witness.tokenizer))
        for d in differences
    )


def _example(difference: Difference) -> Example:
    request, expected, actual, *_ = difference.comparison
    model, origin = difference.subject, difference.corpus
    return Example(model=model, request=request, expected=expected, actual=actual, origin=origin)


def intricacy(example: Example) -> tuple[bool, bool, bool, int]:
    """Other ids come first, then one's own text, any text, and what needs few settings."""
    request, expected, actual = example.request, example.expected.value, example.actual.value
    has_same_ids = expected.get("ids") == actual.get("ids")
    return has_same_ids, not example.origin, request.op != "encode", len(request.arguments())


def _shape(comparison: Comparison) -> object:
    """Ids have moved, so only their number can be compared."""
    sides = comparison.expected, comparison.actual
    answers = [(s.kind, s.value.get("text"), len(s.value.get("ids", ()))) for s in sides]
    return comparison.request.op, comparison.verdict, comparison.field, answers


def _length(difference: Difference) -> int:
    return difference.witness.length


def _is_small(sample: Sample) -> bool:
    return len(encode(sample.requests)) <= LARGEST_EMBEDDED


def _worth(sample: Sample) -> float:
    """Requests for each byte that it adds to the pins. A file with a name adds only that."""
    return len(sample.requests) / (1000 + len(sample.text) * (sample.name in MADE_UP))
