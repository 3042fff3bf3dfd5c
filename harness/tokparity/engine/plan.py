"""What a run examines, and in which order: the fixed work, and then the search."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from copy import copy
from functools import lru_cache, partial
from itertools import chain, islice, zip_longest
from pathlib import Path

import msgspec

from tokparity import __version__, bundle
from tokparity.cases.units import CaseWork, case_work
from tokparity.core.batch import DEFAULT_REFERENCES, MADE_UP, Batch, Format, Subject, Unit
from tokparity.core.errors import UnavailableError
from tokparity.core.redaction import without_secrets
from tokparity.core.report import NotRun, TokenizerFile
from tokparity.core.words import count
from tokparity.engine.options import Options
from tokparity.files.corpus import Corpus, corpus_units, open_corpus
from tokparity.files.subjects import Location, bundled_fixtures, locate
from tokparity.generate.search import first_units, search_units, sweep_units

_FILES_IN_MEMORY = 24


class _OnDemand:
    """A file that is read when a unit needs it. It travels as text, so a job needs no disk."""

    def __init__(self, name: str, read: Callable[[], Subject]) -> None:
        self.name, self._read = name, read

    def __call__(self) -> Subject:
        return self._read()

    def __reduce__(self) -> tuple[object, ...]:
        return partial, (copy, self._read())


class Plan:
    """Making one reads every input once, so that a wrong call fails before any work is done."""

    def __init__(self, options: Options, seed: int, notify: Callable[[str], None]) -> None:
        self._options, self._seed, self._notify = options, seed, notify
        self.files: list[TokenizerFile] = []
        self.not_run: list[NotRun] = []
        self._names: defaultdict[Format, set[str]] = defaultdict(set)
        self._subjects: list[Callable[[], Subject]] = []
        self._generated = [] if options.tokenizers else _formats_to_generate(options)
        self._formats = set(self._generated)
        self._read = lru_cache(_FILES_IN_MEMORY)(lambda location: location.read(self._notify))
        named = dict.fromkeys(chain.from_iterable(map(locate, options.tokenizers)))
        for location in named or bundled_fixtures():
            self._add(location)
        self._cases = self._read_cases()
        self._formats |= self._cases.formats
        self.not_run += self._cases.not_run
        self.skipped_cases = dict(self._cases.skipped)
        with ExitStack() as stack:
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
    def named(self) -> list[str]:
        """The tokenizers, case files and corpora that each need evidence of their own."""
        files = [file.name for file in self.files if self.is_of_named_files]
        return [*files, *self._cases.named, *(str(corpus.path) for corpus in self._corpora)]

    @property
    def by_hash(self) -> dict[str, Callable[[], Subject]]:
        """The files that a pin may name: the run's own, and those of its cases."""
        of_cases = {batch.subject for unit in self._cases.units for batch in unit.batches()}
        named = (subject for subject in of_cases if subject.name not in MADE_UP)
        return {subject.sha256: partial(copy, subject) for subject in named} | {
            file.sha256: read for file, read in zip(self.files, self._subjects, strict=True)
        }

    @property
    def own_cases(self) -> list[Batch]:
        return [batch for unit in self._cases.units for batch in unit.batches() if batch.origin]

    @property
    def terms(self) -> dict[str, str]:
        """All that decides which units there are, and so what a shard's share is."""
        options = self._options
        cases = (batch for unit in self._cases.units for batch in unit.batches())
        return {
            "tokparity": __version__,
            "seed": str(self._seed),
            "budget": repr((options.search_seconds, options.examples, options.sweep)),
            "tokenizers": _digest([self.is_of_named_files, self.files]),
            "cases": _digest((b.origin, b.subject.text, b.requests) for b in cases),
            "corpora": _digest((str(corpus.path), corpus.sha256) for corpus in self._corpora),
        }

    def fixed_work(self) -> Iterator[Unit]:
        sweeps = (
            sweep_units(subjects, generate=generate)
            for subjects, generate in (self._streams() if self._options.sweep else ())
        )
        corpus = corpus_units(self._subjects, self._corpora)
        first = self.first_examinations() if self._options.searches else ()
        return self._shard(chain(self._cases.units, corpus, first, *sweeps))

    def first_examinations(self) -> Iterator[Unit]:
        return first_units(self._subjects if self.is_of_named_files else [], self._seed)

    def search(self) -> Iterator[Unit]:
        streams = [
            search_units(subjects, self._seed, generate=generate, examples=self._options.examples)
            for subjects, generate in self._streams()
        ]
        return self._shard(filter(None, chain.from_iterable(zip_longest(*streams))))

    def files_for(self, reference: str) -> set[str]:
        formats = (
            format for format, its in self.references.items() if without_secrets(its) == reference
        )
        return {name for format in formats for name in self._names[format]}

    @staticmethod
    def file_of(unit: Unit) -> str | None:
        """The name of the one among `files` that the unit is all about."""
        subject = getattr(unit, "subject", None)
        return subject.name if isinstance(subject, _OnDemand) else None

    def _streams(self) -> list[tuple[list[Callable[[], Subject]], Format | None]]:
        if not self._generated:
            return [(self._subjects, None)] if self._subjects else []
        first, *others = self._generated
        return [(self._subjects, first), *(([], other) for other in others)]

    def _shard(self, units: Iterable[Unit]) -> Iterator[Unit]:
        index, total = self._options.shard or (1, 1)
        return islice(units, index - 1, None, total)

    def _add(self, location: Location) -> None:
        try:
            subject = self._read(location)
        except UnavailableError as error:
            self.not_run.append(NotRun(location.name, str(error)))
            return
        if not self.is_of_named_files and subject.format not in self._formats:
            return
        if subject.format == "2.0" and not self._options.reference:
            self._notify(f"{subject.name} has format 2.0, so its reference is tokenizers 1.0.")
        self._formats.add(subject.format)
        self._names[subject.format].add(subject.name)
        self._subjects.append(_OnDemand(subject.name, partial(self._read, location)))
        self.files.append(TokenizerFile(subject.name, subject.sha256))

    def _open(self, path: Path, stack: ExitStack) -> Corpus:
        corpus = stack.enter_context(open_corpus(path, self._options.column, self._notify))
        if corpus.left_out:
            why = (
                f"{count(corpus.left_out, 'document')} left out for holding half of a surrogate "
                "pair, which is not Unicode and which no tokenizer takes. Remove or mend them."
            )
            self.not_run.append(NotRun(str(path), why))
        return corpus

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
        )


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
