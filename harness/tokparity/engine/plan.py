"""What a run examines, and in which order: the fixed work, and then the search."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from copy import copy
from dataclasses import replace
from functools import partial
from itertools import chain, islice, zip_longest
from pathlib import Path

import msgspec

from tokparity import __version__, bundle
from tokparity.cases.selection import Selection
from tokparity.cases.units import CaseWork, case_work
from tokparity.core.batch import DEFAULT_REFERENCES, MADE_UP, Batch, Files, Format, Subject, Unit
from tokparity.core.errors import TokparityError, UnavailableError
from tokparity.core.notices import Notify
from tokparity.core.recent import LARGE_FILES_IN_MEMORY, Recent
from tokparity.core.redaction import without_secrets
from tokparity.core.report import NotRun, TokenizerFile
from tokparity.deviations.changes import touched_tokens
from tokparity.engine.options import Options
from tokparity.engine.parcels import Parcels
from tokparity.engine.profile import OnlyPublished
from tokparity.files.against import OtherFile, read_other_file
from tokparity.files.corpus import Corpus, corpus_units, open_corpus
from tokparity.files.subjects import Location, bundled_fixtures, locate
from tokparity.format.content import parse
from tokparity.generate.search import first_units, search_units, sweep_units
from tokparity.generate.sweeps.lengths import beyond_truncation
from tokparity.generate.sweeps.vocabulary import around_tokens
from tokparity.generate.unit import OneBatch
from tokparity.spec.published import is_published
from tokparity.spec.rules import rules, select

_MOST_TOUCHED = 500  # tokens of a changed file that are asked about first


class _OnDemand:
    """A file that is read when a unit needs it."""

    def __init__(self, name: str, read: Callable[[], Subject], parcels: Parcels) -> None:
        self.name, self._read, self._parcels = name, read, parcels

    def __call__(self) -> Subject:
        return self._read()

    def __reduce__(self) -> tuple[object, ...]:
        return partial, (self._parcels.packed(self._read()),)


class Plan:
    """Making one reads every input once, so that a wrong call fails before any work is done."""

    def __init__(self, options: Options, seed: int, notify: Notify) -> None:
        self._options, self._seed, self._notify = options, seed, notify
        self.files: list[TokenizerFile] = []
        self.not_run: list[NotRun] = []
        self._names: defaultdict[Format, set[str]] = defaultdict(set)
        self._subjects: list[Callable[[], Subject]] = []
        self._generated = [] if options.tokenizers else _formats_to_generate(options)
        self._formats = set(self._generated)
        self._recent = Recent[Location, Subject](2 * LARGE_FILES_IN_MEMORY)
        self._parcels = Parcels(jobs_share_disk=not options.scheduler)
        self._sizes: dict[Location, int] = {}
        named = dict.fromkeys(chain.from_iterable(map(locate, options.tokenizers)))
        self.models = [location.name for location in named]
        self.against = _other_file(options, len(named), notify)
        for location in named or bundled_fixtures():
            self._add(location)
        self._cases = self._read_cases()
        if self.against:
            self._refuse_cases_on_other_files()
        self._formats |= self._cases.formats
        self.not_run += self._cases.not_run
        self.skipped_cases = dict(self._cases.skipped)
        self.rules = {id_: self._cases.rules[id_] for id_ in rules() if id_ in self._cases.rules}
        with ExitStack() as stack:
            stack.callback(self._parcels.close)
            self._corpora = [self._open(path, stack) for path in dict.fromkeys(options.corpora)]
            self.close = stack.pop_all().close

    @property
    def references(self) -> dict[Format, str]:
        """For each format in this run."""
        return {f: self._options.reference or DEFAULT_REFERENCES[f] for f in sorted(self._formats)}

    @property
    def is_of_named_files(self) -> bool:
        return bool(self._options.tokenizers)

    @property
    def has_huge_file(self) -> bool:
        """Each job would need over a gigabyte for it."""
        return max(self._sizes.values(), default=0) > LARGE_FILES_IN_MEMORY * 2 // 3

    @property
    def named(self) -> list[str]:
        """The tokenizers, case files and corpora that each need evidence of their own."""
        files = [file.name for file in self.files if self.is_of_named_files]
        return [*files, *self._cases.named, *(str(corpus.path) for corpus in self._corpora)]

    @property
    def by_hash(self) -> Files:
        """The files that a pin may name: the run's own, and those of its cases."""
        of_cases = {batch.subject for batch in self.cases}
        named = (subject for subject in of_cases if subject.name not in MADE_UP)
        own = zip((file.sha256 for file in self.files), self._subjects, strict=True)
        return [*own, *((subject.sha256, partial(copy, subject)) for subject in named)]

    def subject_named(self, name: str) -> Callable[[], Subject] | None:
        """Of the tokenizers that the user named."""
        named = zip(self.files, self._subjects, strict=True) if self.is_of_named_files else ()
        return next((read for file, read in named if file.name == name), None)

    def place_in(self, corpus: str, document: str, line: int | None) -> str:
        return next(c for c in self._corpora if str(c.path) == corpus).place_of(document, line)

    @property
    def cases(self) -> list[Batch]:
        return [batch for unit in self._cases.units for batch in unit.batches()]

    @property
    def terms(self) -> dict[str, str]:
        """All that decides which units there are, and so what a shard's share is."""
        options = self._options
        return {
            "tokparity": __version__,
            "seed": str(self._seed),
            "budget": repr((options.search_seconds, options.examples, options.sweep)),
            "tokenizers": _digest([self.is_of_named_files, self.files]),
            **({"against": self.against.sha256} if self.against else {}),
            **({"fields": ",".join(options.fields.names)} if options.fields else {}),
            **({"profile": options.profile} if options.profile != "all" else {}),
            "cases": _digest((b.origin, b.subject.text, b.requests) for b in self.cases),
            "corpora": _digest((str(corpus.path), corpus.sha256) for corpus in self._corpora),
        }

    def fixed_work(self) -> Iterator[Unit]:
        sweeps = (
            sweep_units(subjects, generate=generate)
            for subjects, generate in (self._streams() if self._options.sweep else ())
        )
        corpus = corpus_units(self._subjects, self._corpora)
        first = self.first_examinations() if self._options.searches else ()
        return self._shard(chain(self._cases.units, corpus, self._profiled(chain(first, *sweeps))))

    def first_examinations(self) -> Iterator[Unit]:
        yield from first_units(self._subjects if self.is_of_named_files else [], self._seed)
        for subject in self._subjects if self.against and self.against.text else ():
            old, new = parse(subject().text), parse(subject().against)
            tokens = touched_tokens(old, new)[:_MOST_TOUCHED]
            yield OneBatch(subject, partial(around_tokens, tokens), "drawn")
            if old.get("truncation") != new.get("truncation"):
                yield OneBatch(subject, beyond_truncation, "drawn")

    def search(self) -> Iterator[Unit]:
        units = partial(
            search_units, examples=self._options.examples, profile=self._options.profile
        )
        streams = [
            units(subjects, self._seed, generate=format) for subjects, format in self._streams()
        ]
        return self._shard(self._profiled(filter(None, chain.from_iterable(zip_longest(*streams)))))

    def files_for(self, reference: str) -> set[str]:
        formats = (
            format for format, its in self.references.items() if without_secrets(its) == reference
        )
        return {name for format in formats for name in self._names[format]}

    @staticmethod
    def file_of(unit: Unit) -> str | None:
        """The name of the one among `files` that the unit is all about."""
        subject = getattr(unit.unit if isinstance(unit, OnlyPublished) else unit, "subject", None)
        return subject.name if isinstance(subject, _OnDemand) else None

    def _streams(self) -> list[tuple[list[Callable[[], Subject]], Format | None]]:
        if not self._generated:
            return [(self._subjects, None)] if self._subjects else []
        first, *others = self._generated
        return [(self._subjects, first), *(([], other) for other in others)]

    def _profiled(self, units: Iterable[Unit]) -> Iterable[Unit]:
        return units if self._options.profile == "all" else map(OnlyPublished, units)

    def _shard(self, units: Iterable[Unit]) -> Iterator[Unit]:
        index, total = self._options.shard or (1, 1)
        return islice(units, index - 1, None, total)

    def _add(self, location: Location) -> None:
        try:
            subject = location.read(self._notify)
        except UnavailableError as error:
            self.not_run.append(NotRun(location.name, str(error)))
            return
        if not self.is_of_named_files and not self._wants_fixture(subject):
            return
        if subject.format == "2.0" and not self._options.reference:
            self._notify(f"{subject.name} has format 2.0, so its reference is tokenizers 1.0.")
        self._sizes[location] = len(subject.text)
        self._recent.get(location, len(subject.text), lambda: subject)
        self._formats.add(subject.format)
        self._names[subject.format].add(subject.name)
        self._subjects.append(
            _OnDemand(subject.name, partial(self._subject, location), self._parcels)
        )
        self.files.append(TokenizerFile(subject.name, subject.sha256))

    def _wants_fixture(self, subject: Subject) -> bool:
        is_in_profile = self._options.profile == "all" or is_published(subject.text)
        return subject.format in self._formats and is_in_profile

    def _subject(self, location: Location) -> Subject:
        read = partial(location.read, self._notify)
        subject = self._recent.get(location, self._sizes[location], read)
        return replace(subject, against=self.against.text if self.against else "")

    def _open(self, path: Path, stack: ExitStack) -> Corpus:
        corpus = stack.enter_context(open_corpus(path, self._options.column, self._notify))
        if corpus.left_out:
            self.not_run.append(NotRun(str(path), corpus.why_left_out))
        return corpus

    def _refuse_cases_on_other_files(self) -> None:
        own = {file.sha256 for file in self.files}
        for batch in (b for b in self.cases if b.origin and own and b.subject.sha256 not in own):
            raise TokparityError(
                f"--against takes the place of {self.models[0]}, and {batch.origin} has cases on "
                "another tokenizer. Check those in a run of their own."
            )

    def _read_cases(self) -> CaseWork:
        options = self._options
        if options.cases is None and self.is_of_named_files:
            return CaseWork()
        formats = {*self._formats, *_formats_to_generate(options)}
        return case_work(
            [bundle.CASES] if options.cases is None else options.cases,
            network=options.cases is not None,
            bundled_formats=formats,
            own_formats=formats if options.reference else DEFAULT_REFERENCES,
            notify=self._notify,
            selection=Selection(options.profile, select(options.rules)),
        )


def _other_file(options: Options, named: int, notify: Notify) -> OtherFile | None:
    if options.against is None:
        return None
    if named != 1:
        raise TokparityError(
            f"--against takes the place of one tokenizer, and the run names {named or 'none'}. "
            "Name the one that it should be compared with."
        )
    return read_other_file(options.against, notify)


def _digest(parts: Iterable[object]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(msgspec.json.encode(part))
    return digest.hexdigest()[:16]


def _formats_to_generate(options: Options) -> list[Format]:
    name, _, version = (options.reference or "").partition("==")
    if name == "tokenizers" and version and not version.startswith("0."):
        # On format 1.0, puretok follows 0.23 by design.
        return ["2.0"] if set(options.targets) == {"puretok"} else ["1.0", "2.0"]
    return ["1.0"]
