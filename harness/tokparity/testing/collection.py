"""Collecting tests. Their ids and order depend on nothing but the settings, as xdist requires."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import pytest

from tokparity import bundle
from tokparity.cases.loader import LoadedGroup, Subjects, find_case_files, read_case_file
from tokparity.cases.mistakes import refuse_unrecorded_mistake
from tokparity.cases.units import origin_of
from tokparity.core.batch import Subject
from tokparity.core.errors import TokparityError
from tokparity.core.notices import notify
from tokparity.core.visible import visible_lines
from tokparity.engine.plan import Plan
from tokparity.spec.rules import section_of
from tokparity.targets.registry import resolve
from tokparity.testing.items import CaseItem, CorpusItem, KnownItem, PinsItem, RulesItem, SearchItem
from tokparity.testing.project import Project

_PROJECT = pytest.StashKey[Project]()


def collect_file(path: Path, parent: pytest.Collector) -> pytest.File | None:
    """A YAML file that pytest has come across, if it is one of the project's or was named."""
    with _reported_as(parent.CollectError):
        project = _project(parent.config)
        if path.resolve() in project.own_cases or parent.session.isinitpath(path):
            return OwnCases.from_parent(parent, path=path, project=project)
    return None


def collect_the_rest(session: pytest.Session) -> list[pytest.Item]:
    """All that pytest has not come across by itself."""
    return list(
        session.genitems(Everything.from_parent(session, name="tokparity", nodeid="tokparity"))
    )


def select(items: list[pytest.Item], ids: list[str]) -> list[pytest.Item]:
    """The tests with these ids, or in files with these ids."""
    chosen: dict[pytest.Item, None] = {}
    for id_ in ids:
        found = [item for item in items if id_ in (item.nodeid, item.nodeid.partition("::")[0])]
        if items and not found:  # with no items at all, a collection error says why
            raise pytest.UsageError(f"there is no test {id_}. `pytest --collect-only` lists them.")
        chosen |= dict.fromkeys(found)
    return list(chosen)


class _Collector(pytest.Collector):
    def __init__(self, *, project: Project, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.project = project


class Cases(_Collector):
    """One file of the bundled suite."""

    is_bundled = True

    def collect(self) -> Iterator[pytest.Item]:
        self.project.collected.add(self.path.resolve())
        self._subjects = Subjects(notify)
        with _reported_as(self.CollectError):
            file = read_case_file(self.path, notify)
            for group, case in file.cases():
                refuse_unrecorded_mistake(file, group, case)
            is_named, selection = bool(origin_of(self.path)), self.project.selection
            selection = replace(selection, profile="all") if is_named else selection
            groups = [selection.of(group, notify) for group in file.groups]
        chosen = {case.id for group in groups for case in group.group.cases}
        for group, case in file.cases():
            if case.id not in chosen or not self.project.options.fields.asks(case.request):
                continue
            rule = group.rule(case)
            yield CaseItem.from_parent(
                self,
                name=case.id,
                project=self.project,
                line=file.line(group, case) - 1,
                group=group,
                case=case,
                subject=partial(self._subject, group),
                is_named=is_named,
                chosen_as=[n for n in self.project.options.rules if n in (rule, section_of(rule))],
            )

    def _subject(self, group: LoadedGroup) -> Subject:
        if self.is_bundled and group.needs_hub and self.project.suite != "all":
            pytest.skip("the tokenizer is on the Hub; tokparity_suite = all fetches it")
        subject = self._subjects.of(group)
        if self.is_bundled and subject.format == "2.0" and not self.project.reads_format_2:
            pytest.skip("the target does not read format 2.0")
        return subject


class OwnCases(Cases, pytest.File):
    """The project wrote these, so none is skipped for what it needs."""

    is_bundled = False


class Everything(pytest.Collector):
    def collect(self) -> Iterator[pytest.Item | pytest.Collector]:
        with _reported_as(self.CollectError):
            project = _project(self.config)
            with project.importable():
                known = project.known  # starts the target: if it cannot, one error says so
            if reference := project.options.reference:
                resolve(reference, notify)
            yield from self._case_files(project)
            if project.options.rules:
                yield RulesItem.from_parent(self, name="rules", project=project)
                return
            for id_ in known:
                yield KnownItem.from_parent(
                    self, **self._named(f"known[{id_}]"), project=project, id_=id_
                )
            if known or project.options.known:
                yield PinsItem.from_parent(self, name="pins", project=project)
            if project.options.examples or project.options.tokenizers or project.corpora:
                plan = Plan(project.options, project.options.seed or 0, notify)
                for missing in plan.not_run:
                    raise TokparityError(missing.why)
                yield from self._corpora(project, plan)
                yield from self._search(project, plan)

    def _case_files(self, project: Project) -> Iterator[pytest.Collector]:
        ignored = [Path(path).resolve() for path in self.config.getoption("ignore") or ()]
        for real, path in project.own_cases.items():
            if real not in project.collected and not any(map(real.is_relative_to, ignored)):
                yield OwnCases.from_parent(self.session, path=path, project=project)
        for path in find_case_files([bundle.CASES]) if project.suite != "none" else ():
            if path not in project.own_cases and path not in project.collected:
                name = path.relative_to(bundle.CASES).as_posix()
                yield Cases.from_parent(
                    self, name=name, nodeid=f"tokparity/{name}", path=path, project=project
                )

    def _corpora(self, project: Project, plan: Plan) -> Iterator[pytest.Item]:
        for file, (name, corpus) in product(plan.files, project.corpora.items()):
            named = self._named(f"corpus[{name}-{project.from_root(file.name)}]")
            yield CorpusItem.from_parent(
                self, **named, project=project, corpus=corpus, tokenizer=file.name
            )

    def _search(self, project: Project, plan: Plan) -> Iterator[pytest.Item]:
        units = [("first", unit) for unit in plan.first_examinations()]
        numbers: Counter[str] = Counter()
        for kind, unit in [*units, *((unit.source, unit) for unit in plan.search())]:
            numbers[kind] += 1
            named = self._named(f"search[{kind}-{numbers[kind]}]")
            yield SearchItem.from_parent(self, **named, project=project, unit=unit)

    def _named(self, name: str) -> dict[str, Any]:
        """Given no id, pytest 9.2 makes one that `--lf` does not recognise, for its brackets."""
        return {"name": name, "nodeid": f"{self.nodeid}::{name}"}


def _project(config: pytest.Config) -> Project:
    if _PROJECT not in config.stash:
        config.stash[_PROJECT] = Project(config)
    return config.stash[_PROJECT]


@contextmanager
def _reported_as(kind: type[Exception]) -> Iterator[None]:
    """pytest shows a CollectError's message, and no traceback."""
    try:
        yield
    except TokparityError as error:
        raise kind(visible_lines(str(error))) from None
