"""The kinds of test: a case, a corpus, a share of the search, a known difference, and the pins."""

from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any, NoReturn

import pytest

from tokparity.cases.checking import describe_difference
from tokparity.cases.loader import ChangedTokenizerError, LoadedGroup
from tokparity.cases.model import Case
from tokparity.cases.units import batches_for
from tokparity.core.batch import Batch, Subject, Unit
from tokparity.core.compare import Comparison
from tokparity.core.errors import TokparityError, UnavailableError
from tokparity.core.report import Evidence, Finding
from tokparity.core.verdict import (
    KEEPS_DYING,
    WHOLE,
    Ledger,
    describe_not_run,
    fields_named_by,
    is_unput,
    not_asked,
    obstacle,
    weigh_case,
)
from tokparity.core.visible import visible, visible_lines
from tokparity.core.xfail import NOT_SEEN, PASSED, ExpectedFailure
from tokparity.engine.checker import Checked
from tokparity.files.corpus import Corpus, corpus_units
from tokparity.files.subjects import locate_one
from tokparity.findings.known import ignored
from tokparity.findings.witness import Witness
from tokparity.testing.checkers import describe_new
from tokparity.testing.project import Project
from tokparity.testing.tally import EVIDENCE, NOTICES, UNSUPPORTED


class _Item(pytest.Item):
    def __init__(self, *, project: Project, line: int = 0, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.project = project
        self._line = line
        self.add_marker("tokparity")

    def runtest(self) -> None:
        self.stash[EVIDENCE] = {}
        try:
            with self.project.importable():
                self.examine()
        except TokparityError as error:
            _fail(str(error))

    def note(self, ledger: Ledger, *named: str) -> None:
        """Pass the evidence on to the session. A dropped difference fails this very test."""
        total = Ledger(self.stash[EVIDENCE])
        total.add(Ledger(ledger.about(named)))
        for entry in ledger.undone(self.project.name):
            _fail(f"INCOMPLETE: {describe_not_run(entry)}")

    def examine(self) -> None:
        raise NotImplementedError

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._line, self.name


class CaseItem(_Item):
    """A recording is enough to pass. The reference is started only to tell a known difference."""

    def __init__(
        self,
        *,
        group: LoadedGroup,
        case: Case,
        subject: Callable[[], Subject],
        is_named: bool,
        chosen_as: list[str],
        **arguments: Any,
    ) -> None:
        super().__init__(**arguments)
        self._group, self._case, self._subject, self._is_named = group, case, subject, is_named
        self._chosen_as = chosen_as  # the names in `tokparity_rule` that stand for its rule

    def examine(self) -> None:
        project, request, xfail = self.project, self._case.request, self._case.expected_failure
        fields = project.options.fields
        try:
            subject = self._subject()
        except UnavailableError as error:
            if self._is_named or project.suite == "all" or isinstance(error, ChangedTokenizerError):
                raise
            self.note(Ledger({WHOLE: not_asked(request, str(error))}))
            pytest.skip(visible(str(error)))
        if recording := self._group.recording(self._case):
            replayed = project.respondent.replay(subject, self._case, recording)
            comparison = fields.compared(replayed)
            reference = recording.reference
            reproduce = project.command("case", "check", self.path, "--id", self._case.id)
        else:
            comparison, reference = self._compare_live(subject), "reference"
            reproduce = project.run_command("--cases", self.path, "--seconds", "0")
        ledger, named = Ledger(), [self.nodeid.partition("::")[0]] * self._is_named
        named += self._chosen_as
        wanted = fields.names or fields_named_by([request] * self._is_named)
        evidence = xfail.evidence if xfail else weigh_case(request, comparison, wanted)
        ledger.count(evidence, *named)
        if self._is_named and is_unput([request], comparison):
            ledger.owe(self.nodeid, obstacle(comparison))
        self.note(ledger, *named)
        if comparison.verdict == "unsupported":
            pytest.skip(visible(f"{UNSUPPORTED}: {comparison.actual.message or 'no shared field'}"))
        if comparison.verdict == "no_verdict" or is_unput([request], comparison):
            pytest.skip(visible(obstacle(comparison)))
        if xfail:
            _settle(xfail, comparison._replace(actual=fields.narrowed(comparison.actual)))
        if comparison.verdict == "differed":
            self._xfail_if_known(subject)
            target = project.respondent.name(subject)
            shown = describe_difference(self._case, comparison, reference, target)
            shown += f"\n{xfail.advice(comparison)}" if xfail else ""
            _fail(f"{target} differs from {reference}\n{shown}\n\nReproduce: {reproduce}")

    def _compare_live(self, subject: Subject) -> Comparison:
        comparer = self.project.checkers.of(subject.format).comparer
        subject = comparer.target.introduce(subject)
        history = tuple(question.request for question in self._case.after)
        return comparer.replay(Witness(subject.text, self._case.request, history))

    def _xfail_if_known(self, subject: Subject) -> None:
        if not self.project.known:
            return
        for batch in batches_for(subject, self._case):
            checked = self.project.checkers.check(batch)
        findings = [] if checked.ledger.dropped else checked.findings
        if not findings or any(finding.status != "known" for finding in findings):
            return
        # Someone who runs just their own cases has left out the test of the pins.
        pins = self.project.checkers.of(subject.format).pins.findings if self._is_named else ()
        if not describe_new(pins):
            _xfail(findings[0])


class CorpusItem(_Item):
    """Every document of one corpus, through one tokenizer. It is read as it is asked."""

    def __init__(self, *, corpus: Corpus, tokenizer: str, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._corpus, self._tokenizer = corpus, tokenizer

    def examine(self) -> None:
        if self._corpus.left_out:
            _fail(f"INCOMPLETE: {self._corpus.path}: {self._corpus.why_left_out}")
        subject = locate_one(self._tokenizer).read(lambda _: None)  # collecting gave the notices
        for unit in corpus_units([lambda: subject], [self._corpus]):
            waiting = list(unit.batches())
            while waiting:
                waiting += self._check(waiting.pop())

    def _check(self, batch: Batch) -> list[Batch]:
        """Gives what a known death cut short, to be asked again while that gets anywhere."""
        if "ids" not in self.project.options.fields:
            _fail("a corpus is compared by its encodings. Add `ids` to tokparity_fields.")
        checked = self.project.checkers.check(batch, "corpus")
        if description := describe_new(checked.findings):
            description += self._place(checked)
            _fail(f"{description}\n\nReproduce, with a report: {self._reproduction()}")
        if any(len(rest.requests) == len(batch.requests) for rest in checked.postponed):
            checked.ledger.owe(batch.origin, KEEPS_DYING, len(batch.requests))
        is_named = bool(self.project.options.tokenizers)
        self.note(checked.ledger, batch.origin, *[self._tokenizer] * is_named)
        load, *asked = checked.comparisons
        if not asked:
            pytest.skip(visible(obstacle(load)))
        return checked.postponed

    def _place(self, checked: Checked) -> str:
        texts = (c.request.text for c in checked.comparisons[1:] if c.verdict == "differed")
        places = [self._corpus.place_of(str(text), None) for text in islice(texts, 1)]
        return "".join(f"\n  first difference: {place}" for place in places)

    def _reproduction(self) -> str:
        column = ["--column", self.project.column] if self.project.column else []
        corpus = "--corpus", self._corpus.path
        return self.project.run_command(self._tokenizer, *corpus, *column, "--seconds", "0")


class SearchItem(_Item):
    """The property that the two sides agree, on one unit of the search that `run` would make."""

    def __init__(self, *, unit: Unit, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._unit = unit

    def examine(self) -> None:
        verdicts: set[str] = set()
        for batch in self._unit.batches():
            checked = self.project.checkers.check(batch, self._unit.source)
            asked = checked.comparisons[1:]  # that both sides load it proves too little
            verdicts.update(comparison.verdict for comparison in asked or checked.comparisons)
            if description := describe_new(checked.findings):
                _fail(f"{description}\n\nReproduce, with a report: {self._reproduction()}")
            self.note(checked.ledger, *[batch.subject.name] * bool(self.project.options.tokenizers))
        if verdicts == {"unsupported"}:
            pytest.skip(f"{UNSUPPORTED}: anything in this share of the search")
        if verdicts <= {"unsupported", "no_verdict"}:
            pytest.skip("nothing in it could be compared")

    def _reproduction(self) -> str:
        options = self.project.options
        budget = "--examples", str(options.examples), "--seed", str(options.seed)
        return self.project.run_command(*options.tokenizers, *budget)


class KnownItem(_Item):
    """A strict xfail: the entry's witness must go on differing."""

    def __init__(self, *, id_: str, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._finding = id_

    def examine(self) -> None:
        checkers = self.project.known_checkers
        for checker in checkers:
            _ = checker.pins  # a pinned answer may still need an entry whose witness agrees
        findings = (finding for checker in checkers for finding in checker.findings)
        listed = [finding for finding in findings if finding.id == self._finding]
        if not listed:
            pytest.skip("it is about another reference, or another model")
        if description := describe_new(listed):  # its witness agrees, and another input does not
            _fail(description)
        finding = max(listed, key=lambda finding: finding.is_stale)
        if finding.is_stale:
            _fail(
                f"[XPASS(strict)] {finding.id} is listed as known, but its witness now agrees.\n"
                f"Take it out of {finding.known_in}:\n  {self.project.pruning_command}"
            )
        _xfail(finding)


class RulesItem(_Item):
    """It makes the session answer for each name in `tokparity_rule`, even if no case of it ran."""

    def examine(self) -> None:
        why = "no case of it ran. `pytest -rs` tells why cases are skipped."
        names = self.project.options.rules
        self.note(Ledger({name: Evidence(obstacle=why) for name in names}), *names)


class PinsItem(_Item):
    """Every pinned answer must be as it was."""

    def examine(self) -> None:
        project, checkers = self.project, self.project.known_checkers
        findings = [finding for checker in checkers for finding in checker.pins.findings]
        self.stash[NOTICES] = [
            *(notice for checker in checkers for notice in checker.notices),
            *ignored(project.lists, [checker.implementations for checker in checkers]),
        ]
        if description := describe_new(findings):
            reproduce = project.run_command(*project.options.tokenizers, "--seconds", "0")
            _fail(f"{description}\n\nReproduce, with a report: {reproduce}")
        for fixed in findings:
            _fail(f"{fixed.summary} Record that:\n  {project.pruning_command}")
        for checker in checkers:
            self.note(checker.pins.ledger)
        if not any(checker.has_pins for checker in checkers):
            pytest.skip("no list has pins for this target")


def _settle(xfail: ExpectedFailure, comparison: Comparison) -> None:
    """It ends the test, unless the case has failed in a way that nobody expected."""
    match xfail.state(comparison):
        case "failed":
            pytest.xfail(visible(xfail.reason))
        case "passed":
            _fail(f"[XPASS(strict)] {xfail.case}: {PASSED}")
        case "not seen":
            pytest.skip(NOT_SEEN)


def _xfail(finding: Finding) -> NoReturn:
    pytest.xfail(visible(f"{finding.id}: {finding.reason}"))


def _fail(message: str) -> NoReturn:
    shown = visible_lines(message)
    raise pytest.fail.Exception(shown, pytrace=False) from None
