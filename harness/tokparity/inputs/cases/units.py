"""Cases as work for the engine."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tokparity.errors import UnavailableError
from tokparity.inputs.batch import Batch, Format, Recording, Source, Subject, Unit
from tokparity.inputs.cases.loader import INLINE, LoadedGroup, find_case_files, read_case_file
from tokparity.inputs.cases.model import Case
from tokparity.targets.protocol import Request

LOAD_INDEX = -1  # in `Batch.recordings`, the load comes before the first request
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


def batches_for(subject: Subject, case: Case) -> list[Batch]:
    """One case and what it depends on. It is one batch, unless other files are loaded first."""
    stretches: list[tuple[Subject, list[Request]]] = [(subject, [])]
    for question in case.after:
        if question.tokenizer is None:
            stretches[-1][1].append(question.request)
        else:
            stretches.append((Subject(INLINE, question.tokenizer, subject.format), []))
    if len(stretches) > 1 and not stretches[0][1]:
        del stretches[0]
    requests = stretches.pop()[1] if stretches[-1][0].text == subject.text else []
    if case.op != "load":
        requests.append(case.request)
    return [*(Batch(*stretch) for stretch in stretches), Batch(subject, requests)]


def _batches(group: LoadedGroup, subject: Subject) -> Iterator[Batch]:
    """Independent cases share a batch. One that has earlier requests gets no others."""
    requests: list[Request] = []
    recordings: dict[int, Recording | None] = {}
    for case in group.group.cases:
        if case.after:
            *earlier, own = batches_for(subject, case)
            yield from earlier
            yield _recorded(own, {_index(case, own.requests): group.recording(case)})
        else:
            requests += [case.request] * (case.op != "load")
            recordings[_index(case, requests)] = group.recording(case)
    if recordings:
        yield _recorded(Batch(subject, requests), recordings)


def _index(case: Case, requests_up_to_it: Sequence[Request]) -> int:
    return LOAD_INDEX if case.op == "load" else len(requests_up_to_it) - 1


def _recorded(batch: Batch, recordings: dict[int, Recording | None]) -> Batch:
    return replace(batch, recordings={index: r for index, r in recordings.items() if r})
