"""`report.json`: all that a run learned. Every view is drawn from this and nothing else.

A field that is added here needs a default, so that older reports still open.
"""

from collections import Counter
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field
from msgspec.structs import astuple, replace

from tokparity.core.protocol import Outcome, Request

REPORT_FORMAT = 1
SPELLING = "file:spelling"  # in a trigger

Stage: TypeAlias = Literal[
    "load",
    "added_tokens",
    "normalizer",
    "pre_tokenizer",
    "model",
    "truncation",
    "post_processor",
    "padding",
    "decoder",
    "trainer",
    "unknown",
]
Status: TypeAlias = Literal["new", "known", "fixed"]
Impact: TypeAlias = Literal[
    "loses text",  # the target's tokens or decoded text lack something that the reference's have
    "dies",  # a panic, a crash or a timeout
    "ordinary text",  # wrong ids or text, with no rare character needed
    "rare text",
    "other fields",  # the ids are right
    "gap in support",  # the target refuses a file that the reference loads
    "lenient",  # the target takes what the reference refuses
]
"""Worst first, which is the order of a report's findings."""


class Acceptance(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A deviation or a waiver, as a list of known differences writes it."""

    deviation: str = ""
    waiver: str = ""
    affects: str = ""
    model: str = ""


class Example(Struct, frozen=True, kw_only=True):
    """A difference on a file that has a name and was not edited."""

    model: str
    request: Request  # with only the text and the arguments that the difference needs
    expected: Outcome
    actual: Outcome
    origin: str = ""  # `reviews.csv, record 12`, if it was cut from a document of a corpus
    tokens: dict[int, str] = {}  # the model's own, for the ids in the request and both answers


class Finding(Struct, kw_only=True):
    """One cause of differences, with one minimal witness."""

    id: str
    target: str
    reference: str
    status: Status
    stage: Stage
    component: str
    field: str
    count: int  # the differences that this cause explains, with those of its variants
    summary: str  # one sentence
    impact: Impact
    trigger: list[str]  # the features that reduction could not take out of the witness
    tokenizer: str  # the reduced file, as JSON text; "" if the witness is the example
    request: Request
    expected: Outcome  # the reference's answer to the witness
    actual: Outcome  # the target's
    history: list[Request] = []  # earlier requests that the difference depends on
    code_points: list[str] = []  # `U+2E43..U+2E4F`, where the cause is Unicode data
    unicode_note: str = ""  # only in older reports; a deviation now names the version
    deviation: str | None = None  # the sentence, if the target's wrong answers can be predicted
    score: str = ""  # how well the deviation predicted them, on fresh inputs
    acceptance: Acceptance | None = None  # what accepting it puts on a list
    example: Example | None = None
    formerly: list[str] = []  # the ids under which an earlier report or list had it
    reduced: bool = True  # false if the bound on reduction ran out first
    confirmed: bool = True  # the witness differed again in a fresh worker
    asked_again: bool = True  # false if the run ended, or ran out of time, before it could confirm
    seen_in: dict[str, int] = {}  # differences by tokenizer
    documents: int = 0  # those of `count` that were met on a corpus
    reason: str = ""  # a known difference's
    known_in: str = ""  # the file that lists it
    published: bool = False  # it was met on a file of the published profile, or the user's own
    rules: dict[str, str] = {}  # those whose cases it breaks, each with its text
    variants: "list[Finding]" = []  # others of the same component, which may be the same fault

    def apart(self) -> "list[Finding]":
        """This finding and its variants, each with one trigger and its own counts."""
        count = self.count - sum(variant.count for variant in self.variants)
        seen_in = Counter(self.seen_in)
        for variant in self.variants:
            seen_in -= Counter(variant.seen_in)
        documents = self.documents - sum(variant.documents for variant in self.variants)
        own = replace(self, count=count, seen_in=dict(seen_in), documents=documents, variants=[])
        return [own, *self.variants]

    @property
    def needs_exact_text(self) -> bool:
        """Parsing its file and writing it again would lose the fault: a repeated key, say."""
        return SPELLING in self.trigger

    @property
    def is_stale(self) -> bool:
        """Listed as known, yet its witness no longer differs."""
        return self.status == "fixed" and bool(self.known_in)


class Tally(Struct):
    """Requests, by what came of them."""

    agreed: int = 0
    both_refused: int = 0
    differed: int = 0
    unsupported: int = 0
    no_verdict: int = 0  # the reference failed, or answers at random
    predicted: int = 0  # differed, exactly as an accepted deviation predicts
    waived: int = 0  # differed in a waived scope, and so was not checked

    @property
    def compared(self) -> int:
        return self.agreed + self.both_refused + self.differed + self.predicted

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*map(sum, zip(astuple(self), astuple(other), strict=True)))


class Coverage(Struct):
    """The same requests, counted several ways."""

    total: Tally = field(default_factory=Tally)
    sources: dict[str, Tally] = {}  # `cases`, `generated`, ...
    tokenizers: dict[str, Tally] = {}  # by name; `load` in `operations` counts the files
    components: dict[str, Tally] = {}  # `normalizer:Strip`, `truncation`
    options: dict[str, Tally] = {}  # `normalizer:Strip.strip_left=true`
    operations: dict[str, Tally] = {}  # and their arguments: `encode`, `pair`
    fields: dict[str, int] = {}  # how often both sides gave each

    def add(self, other: "Coverage") -> None:
        self.total += other.total
        for name in ("sources", "tokenizers", "components", "options", "operations"):
            mine = getattr(self, name)
            for key, tally in getattr(other, name).items():
                mine[key] = mine[key] + tally if key in mine else tally
        for key, count in other.fields.items():
            self.fields[key] = self.fields.get(key, 0) + count


class Implementation(Struct, frozen=True):
    spec: str  # as given to `--target` or `--reference`
    name: str  # these three come from the handshake
    version: str
    digest: str = ""
    loads_models: bool = False  # it was given whole models, or the file of `--against`


class PinnedInput(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Requests about one file, whose answers are pinned."""

    finding: str  # its id, or "cases" for the user's own
    tokenizer: str = ""  # a small file's text; a larger one has the next two instead
    model: str = ""
    sha256: str = ""
    requests: Annotated[list[Request], Meta(min_length=1)]
    history: list[Request] = []
    role: Literal["sample", "witness", "unsteady witness"] = "sample"
    summary: str = ""  # of its finding, as it was tested on this witness


class Pins(Struct, kw_only=True):
    """The target's own answers to the bundled cases and to `inputs`."""

    inputs: list[PinnedInput] = []
    # A digest of each, by a digest of the input; `!` marks a wrong one.
    answers: dict[str, Annotated[str, Meta(pattern="^!?[0-9a-f]+$")]] = {}
    mended: list[str] = []  # only in a report: answers that a fix changed, and that are still wrong


class RuleFacts(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A rule of the specification."""

    text: str
    page: str
    published: bool = False  # a file that has only what published models use can show it
    families: list[str] = []  # of those models


class RuleResult(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What came of the cases of one rule."""

    kept: int = 0
    broken: list[str] = []  # the ids of those cases
    why_not: str = ""  # why one of them could not be asked

    @property
    def state(self) -> Literal["kept", "broken", "not asked"]:
        return "broken" if self.broken else "kept" if self.kept else "not asked"

    def __add__(self, other: "RuleResult") -> "RuleResult":
        broken, why_not = sorted({*self.broken, *other.broken}), max(self.why_not, other.why_not)
        return RuleResult(kept=self.kept + other.kept, broken=broken, why_not=why_not)


def add_rules(total: dict[str, RuleResult], more: dict[str, RuleResult]) -> None:
    for rule, result in more.items():
        total[rule] = total.get(rule, RuleResult()) + result


class Pairing(Struct, kw_only=True):
    """One target against one reference."""

    target: Implementation
    reference: Implementation
    coverage: Coverage = field(default_factory=Coverage)
    left_out: list[str] = []  # operations, arguments and fields that only one side offers
    rules: dict[str, RuleResult] = {}  # by id, from the bundled cases
    pins: Pins | None = None  # for `tokparity known`, if the run found anything to record

    def has(self, finding: Finding) -> bool:
        return (finding.target, finding.reference) == (self.target.spec, self.reference.spec)


class ReferenceDefect(Struct, kw_only=True):
    """A way in which the reference gives no verdict. It does not fail a run."""

    reference: str
    kind: Literal["panic", "crash", "timeout", "random", "broken alignment"]
    message: str
    count: int
    tokenizer: str  # the smallest example that was seen, or "" if all were large
    request: Request


class Drift(Struct, kw_only=True):
    """A case to which the reference no longer gives the recorded answer."""

    case: str
    recorded_by: str
    reference: str
    field: str
    recorded: Outcome
    actual: Outcome


class FailingCase(Struct, frozen=True, kw_only=True):
    """A case that is marked as an expected failure. One that has passed fails the run."""

    case: str
    file: str
    target: str
    reason: str
    has_passed: bool


class NotRun(Struct, frozen=True):
    """Something that a PASS needs, and that the run lacks. It makes the report incomplete."""

    what: str  # a target, a tokenizer, a corpus, a case file or a shard
    why: str  # and the way out
    # Merging with more shards can supply a shard or evidence, but never work that failed.
    lacks: Literal["work", "shard", "evidence"] = "work"


class Evidence(Struct, frozen=True, kw_only=True):
    """How much of what was asked for was really compared."""

    encodings: int = 0
    ids_compared: int = 0
    others: int = 0  # requests whose right answer holds no ids
    others_compared: int = 0
    obstacle: str = ""  # why the first that was not compared was not
    fields_asked: tuple[str, ...] = ()  # of those that `--fields` names
    fields_compared: tuple[str, ...] = ()

    def __add__(self, other: "Evidence") -> "Evidence":
        first, second = sorted((self, other), key=lambda e: not (e.encodings and e.obstacle))
        return Evidence(
            encodings=self.encodings + other.encodings,
            ids_compared=self.ids_compared + other.ids_compared,
            others=self.others + other.others,
            others_compared=self.others_compared + other.others_compared,
            obstacle=first.obstacle or second.obstacle,  # that to an encoding, if there is one
            fields_asked=tuple(sorted({*self.fields_asked, *other.fields_asked})),
            fields_compared=tuple(sorted({*self.fields_compared, *other.fields_compared})),
        )


class Run(Struct, kw_only=True):
    """One of the runs that a report holds. Shards are of one run if their terms are equal."""

    terms: dict[str, str]  # the seed, the budget, and a digest of each kind of input
    shards: list[str] = []
    # By target, and then by each file, corpus and case file that was named; "" is the whole run.
    evidence: dict[str, dict[str, Evidence]] = {}


class TokenizerFile(Struct, frozen=True):
    name: str
    sha256: str


class Share(Struct, frozen=True):
    """Encodings whose ids were compared, and those of them whose ids differed."""

    compared: int = 0
    differed: int = 0

    def __add__(self, other: "Share") -> "Share":
        return Share(self.compared + other.compared, self.differed + other.differed)


class ModelAnswer(Struct, kw_only=True):
    """Whether one target gives one named file the same ids. A known difference is one too."""

    name: str
    target: str
    verdict: Literal["same", "differs", "not checked"] = "not checked"
    documents: Share = Share()  # of a corpus
    texts: Share = Share()  # generated, or from cases, and encoded with no argument
    with_arguments: Share = Share()  # pairs, batches, truncation and the like
    also_differs: list[str] = []  # symptoms other than ids: `offsets`, `decoded text`
    lacks: list[str] = []  # fields, operations and arguments that the target does not offer
    why_not: str = ""  # what kept it from being checked, and the way out

    def __add__(self, other: "ModelAnswer") -> "ModelAnswer":
        verdict = max(self.verdict, other.verdict, key=("not checked", "same", "differs").index)
        return replace(
            self,
            verdict=verdict,
            documents=self.documents + other.documents,
            texts=self.texts + other.texts,
            with_arguments=self.with_arguments + other.with_arguments,
            also_differs=sorted({*self.also_differs, *other.also_differs}),
            lacks=list(dict.fromkeys(self.lacks + other.lacks)),
            why_not=(self.why_not or other.why_not) * (verdict == "not checked"),
        )


class Against(Struct, frozen=True, kw_only=True):
    """What the target loaded in the place of the named file."""

    name: str
    sha256: str
    changes: list[str] = []  # from the one tokenizer.json to the other, a sentence for each


class Budget(Struct, frozen=True, kw_only=True):
    seconds: float | None = None
    examples: int | None = None
    sweep: bool = False  # the sweeps ran to their end


class Mention(Struct, frozen=True):
    """A finding, without its witness."""

    id: str
    target: str
    reference: str
    summary: str


class VersionChange(Struct, frozen=True):
    what: str  # an implementation, a tool, or a tokenizer file (whose version is its hash)
    old: str
    new: str


class Changes(Struct, kw_only=True):
    """How a report differs from an earlier one."""

    since: str  # when the earlier run started
    new: list[Mention] = []
    fixed: list[Mention] = []  # the witness was replayed, and passed
    lasting: list[Mention] = []
    not_seen: list[Mention] = []  # neither found again nor replayed
    versions: list[VersionChange] = []


class Point(Struct, frozen=True):
    """One run, as the trend plot needs it."""

    started: str
    complete: bool
    comparisons: int
    findings: dict[str, int]  # new and known ones, for each target that was compared


class Report(Struct, kw_only=True):
    format: int = REPORT_FORMAT
    complete: bool  # false after an interruption, or with anything in `not_run`
    interrupted: bool = False
    seed: int
    comparisons: int  # requests that both sides answered or refused
    findings: list[Finding]
    models: list[ModelAnswer] = []  # for each named file and target
    against: Against | None = None
    fields: list[str] = []  # the only ones that were compared; none: all
    profile: Literal["all", "published"] = "all"
    rules: dict[str, RuleFacts] = {}  # those that have a case in this run
    pairings: list[Pairing] = []
    reference_defects: list[ReferenceDefect] = []
    drift: list[Drift] = []
    xfails: list[FailingCase] = []
    not_run: list[NotRun] = []
    skipped_cases: dict[str, int] = {}  # by reason
    notices: list[str] = []
    files: list[TokenizerFile] = []
    budget: Budget = field(default_factory=Budget)
    shards: list[str] = []  # `1/3`: those whose work this report holds, if the run was sharded
    runs: list[Run] = []  # several, after a merge
    started: str = ""  # ISO 8601, UTC
    seconds: float = 0.0
    versions: dict[str, str] = {}  # of tokparity, Python, and the libraries that shape the search
    changes: Changes | None = None  # since the baseline, if there was one
    history: list[Point] = []  # earlier runs, oldest first

    @property
    def findings_apart(self) -> list[Finding]:
        return [each for finding in self.findings for each in finding.apart()]

    @property
    def named_files(self) -> list[str]:
        """Bundled fixtures may go unused, and some are broken on purpose."""
        return [file.name for file in self.files if not file.name.startswith("fixture:")]

    @property
    def failures(self) -> list[Finding]:
        return [f for f in self.findings if f.status == "new" or f.is_stale]

    @property
    def xpasses(self) -> list[FailingCase]:
        return [case for case in self.xfails if case.has_passed]

    @property
    def exit_code(self) -> int:
        if self.failures or self.xpasses:
            return 1
        return 0 if self.complete and self.comparisons else 2
