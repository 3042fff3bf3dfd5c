"""Cases as work for the engine."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from tokparity.errors import UnavailableError
from tokparity.inputs.batch import Batch, Format, Source, Subject, Unit
from tokparity.inputs.cases.loader import LoadedGroup, find_case_files, read_case_file

NEEDS_NETWORK = "the tokenizer is on the Hub"
NEEDS_REFERENCE: dict[Format, str] = {
    "1.0": "format 1.0 needs --reference tokenizers",
    "2.0": "format 2.0 needs --reference tokenizers==1.0.0",
}


@dataclass(frozen=True)
class CaseUnit:
    work: tuple[Batch, ...]
    source: Source = "cases"

    def batches(self) -> Iterator[Batch]:
        return iter(self.work)


@dataclass(frozen=True)
class UnreachableUnit:
    """Cases that were asked for while the Hub was away: missing work, which no skip may hide."""

    why: str
    source: Source = "cases"

    def batches(self) -> Iterator[Batch]:
        raise UnavailableError(self.why)


def case_units(
    paths: Iterable[Path],
    *,
    network: bool,
    formats: Collection[Format],
    notify: Callable[[str], None],
) -> tuple[list[Unit], dict[str, int]]:
    """A unit for each file, and how many cases were skipped for each reason."""
    units: list[Unit] = []
    skipped: Counter[str] = Counter()
    for file in [read_case_file(path, notify) for path in find_case_files(paths)]:
        work: list[Batch] = []
        for group in file.groups:
            if group.needs_hub and not network:
                skipped[NEEDS_NETWORK] += len(group.group.cases)
                continue
            try:
                subject = group.subject(notify)
            except UnavailableError as error:
                units.append(UnreachableUnit(str(error)))
                continue
            if subject.format in formats:
                work += _batches(group, subject)
            else:
                skipped[NEEDS_REFERENCE[subject.format]] += len(group.group.cases)
        if work:
            units.append(CaseUnit(tuple(work)))
    return units, dict(skipped)


def _batches(group: LoadedGroup, subject: Subject) -> Iterator[Batch]:
    """A case that depends on earlier requests gets no others between it and the load."""
    cases = group.group.cases
    yield from (group.batch(subject, [case]) for case in cases if case.after)
    if independent := [case for case in cases if not case.after]:
        yield group.batch(subject, independent)
