"""Cases as work for the engine."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from tokparity import bundle
from tokparity.cases.loader import INLINE, LoadedGroup, find_case_files, read_case_file
from tokparity.cases.mistakes import refuse_unrecorded_mistake
from tokparity.cases.model import Case
from tokparity.cases.selection import Selection, with_case
from tokparity.core.batch import DEFAULT_REFERENCES, Batch, Format, Ready, Recording, Subject, Unit
from tokparity.core.errors import UnavailableError
from tokparity.core.notices import Notify
from tokparity.core.protocol import Request
from tokparity.core.report import NotRun, RuleFacts
from tokparity.spec.rules import rules

LOAD_INDEX = -1  # in `Batch.recordings`, the load comes before the first request
NEEDS_NETWORK = "the tokenizer is on the Hub"
NEEDS_REFERENCE: dict[Format, str] = {
    "1.0": "format 1.0 needs --reference tokenizers",
    "2.0": "format 2.0 needs --reference tokenizers==1.0.1",
}


@dataclass
class CaseWork:
    units: list[Unit] = field(default_factory=list)  # one for each file
    named: list[str] = field(default_factory=list)  # the files that are the user's own
    formats: set[Format] = field(default_factory=set)
    skipped: Counter[str] = field(default_factory=Counter)  # bundled cases, by reason
    not_run: list[NotRun] = field(default_factory=list)
    rules: dict[str, RuleFacts] = field(default_factory=dict)  # of the bundled cases


def case_work(
    paths: Iterable[Path],
    *,
    network: bool,
    bundled_formats: Collection[Format],
    own_formats: Collection[Format],
    notify: Notify,
    selection: Selection | None = None,
) -> CaseWork:
    """A bundled case may be skipped. One of the user's own that cannot be run is missing work."""
    work = CaseWork()
    for file in [read_case_file(path, notify) for path in find_case_files(paths)]:
        for group, case in file.cases():
            refuse_unrecorded_mistake(file, group, case)
        origin, batches = origin_of(file.path), list[Batch]()
        for group in file.groups:
            group = selection.of(group, notify) if selection and not origin else group
            if not group.group.cases:
                continue
            if group.needs_hub and not network:
                work.skipped[NEEDS_NETWORK] += len(group.group.cases)
                continue
            try:
                subject = group.subject(notify)
            except UnavailableError as error:
                work.not_run.append(NotRun(str(file.path), str(error)))
                continue
            if subject.format in (own_formats if origin else bundled_formats):
                batches += (replace(batch, origin=origin) for batch in _batches(group, subject))
                if selection and not origin:
                    _note_rules(work.rules, group, subject)
            elif origin:
                why = f"a case was not run, since {NEEDS_REFERENCE[subject.format]}."
                work.not_run.append(NotRun(origin, why))
            else:
                work.skipped[NEEDS_REFERENCE[subject.format]] += len(group.group.cases)
        if batches:
            work.units.append(Ready(tuple(batches), "cases"))
            work.named += filter(None, [origin])
            work.formats.update(batch.subject.format for batch in batches)
    return work


@cache
def bundled_batches() -> list[Batch]:
    """The bundled cases of format 1.0 that need no network."""
    work = case_work(
        [bundle.CASES],
        network=False,
        bundled_formats={"1.0"},
        own_formats=(),
        notify=lambda _: None,
    )
    return [batch for unit in work.units for batch in unit.batches()]


def bundled_rules() -> dict[str, RuleFacts]:
    """Every rule, in the order of the specification."""
    facts = case_work(
        [bundle.CASES],
        network=False,
        bundled_formats=DEFAULT_REFERENCES,
        own_formats=(),
        notify=lambda _: None,
        selection=Selection(),
    ).rules
    return {id_: facts[id_] for id_ in rules() if id_ in facts}


def origin_of(path: Path) -> str:
    """None for the bundled suite, which asks for more than most targets offer."""
    return "" if path.resolve().is_relative_to(bundle.CASES) else str(path)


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


def _note_rules(facts: dict[str, RuleFacts], group: LoadedGroup, subject: Subject) -> None:
    for case in group.group.cases:
        if id_ := group.rule(case):
            facts[id_] = with_case(facts.get(id_), id_, subject, case)


def _batches(group: LoadedGroup, subject: Subject) -> Iterator[Batch]:
    """Independent cases share a batch. One that has earlier requests, or fails, gets no others."""
    requests: list[Request] = []
    recordings: dict[int, Recording | None] = {}
    for case in group.group.cases:
        if case.after or case.xfail:
            *earlier, own = batches_for(subject, case)
            yield from earlier
            own = replace(own, xfail=case.expected_failure)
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
