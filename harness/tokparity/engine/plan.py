"""What a run examines, and in which order: the fixed work, and then the search."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from copy import copy
from functools import lru_cache, partial
from itertools import chain, islice, zip_longest

from tokparity import bundle
from tokparity.engine.options import Options
from tokparity.errors import TokparityError, UnavailableError
from tokparity.inputs.batch import DEFAULT_REFERENCES, Format, Subject, Unit
from tokparity.inputs.cases import case_units
from tokparity.inputs.corpus import corpus_units, open_corpus
from tokparity.inputs.search import search_units, sweep_units
from tokparity.inputs.subjects import Location, bundled_fixtures, locate
from tokparity.reports.model import NotRun, TokenizerFile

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
        for corpus in options.corpora:
            if not corpus.is_file():
                raise TokparityError(f"there is no corpus file {corpus}. Check the path.")
        self._cases, self.skipped_cases = self._read_cases()

    @property
    def references(self) -> dict[Format, str]:
        """For each format in this run."""
        return {f: self._options.reference or DEFAULT_REFERENCES[f] for f in sorted(self._formats)}

    @property
    def is_of_named_files(self) -> bool:
        return bool(self._options.tokenizers)

    def fixed_work(self) -> Iterator[Unit]:
        sweeps = (
            sweep_units(subjects, generate=generate)
            for subjects, generate in (self._streams() if self._options.sweep else ())
        )
        return self._shard(chain(self._cases, self._corpus_units(), *sweeps))

    def _corpus_units(self) -> Iterator[Unit]:
        with ExitStack() as stack:
            opened = (open_corpus(path, None, self._notify) for path in self._options.corpora)
            yield from corpus_units(self._subjects, list(map(stack.enter_context, opened)))

    def search(self) -> Iterator[Unit]:
        streams = [
            search_units(subjects, self._seed, generate=generate, examples=self._options.examples)
            for subjects, generate in self._streams()
        ]
        return self._shard(filter(None, chain.from_iterable(zip_longest(*streams))))

    def files_for(self, reference: str) -> set[str]:
        formats = (format for format, its in self.references.items() if its == reference)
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
        index, count = self._options.shard or (1, 1)
        return islice(units, index - 1, None, count)

    def _add(self, location: Location) -> None:
        try:
            subject = self._read(location)
        except UnavailableError as error:
            self.not_run.append(NotRun(location.name, str(error)))
            return
        if not self.is_of_named_files and subject.format not in self._formats:
            return
        if subject.format == "2.0" and not self._options.reference:
            self._notify(f"{subject.name} has format 2.0, so its reference is tokenizers 1.0.0.")
        self._formats.add(subject.format)
        self._names[subject.format].add(subject.name)
        self._subjects.append(_OnDemand(subject.name, partial(self._read, location)))
        digest = hashlib.sha256(subject.text.encode()).hexdigest()
        self.files.append(TokenizerFile(subject.name, digest))

    def _read_cases(self) -> tuple[list[Unit], dict[str, int]]:
        paths = self._options.cases
        if paths is None and self.is_of_named_files:
            return [], {}
        if paths and self.is_of_named_files:
            self._formats.update(_formats_to_generate(self._options))
        return case_units(
            [bundle.CASES] if paths is None else paths,
            network=paths is not None,
            formats=self._formats,
            notify=self._notify,
        )


def _formats_to_generate(options: Options) -> list[Format]:
    name, _, version = (options.reference or "").partition("==")
    if name == "tokenizers" and version and not version.startswith("0."):
        # On format 1.0, puretok follows 0.23 by design.
        return ["2.0"] if set(options.targets) == {"puretok"} else ["1.0", "2.0"]
    return ["1.0"]
