"""The session's verdict. Skipped tests look like success, so the evidence is counted."""

from collections.abc import Generator

import msgspec
import pytest

from tokparity.core.redaction import without_secrets
from tokparity.core.report import Evidence
from tokparity.core.verdict import WHOLE, Ledger, describe_not_run
from tokparity.core.visible import visible

UNSUPPORTED = "not supported"  # starts the reason of such a skip
EVIDENCE = pytest.StashKey[dict[str, Evidence]]()
NOTICES = pytest.StashKey[list[str]]()


class Tally:
    """A plugin. It reads reports, since under xdist the tests run in other processes."""

    def __init__(self, target: str) -> None:
        self._target = target
        self._ledger = Ledger()
        self._tests = self._unsupported = 0
        self._notices: list[str] = []

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.when == "call" and EVIDENCE in item.stash:
            vars(report)["tokparity_evidence"] = msgspec.to_builtins(item.stash[EVIDENCE])
            vars(report)["tokparity_notices"] = item.stash.get(NOTICES, [])
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if (rows := getattr(report, "tokparity_evidence", None)) is not None:
            self._ledger.add(Ledger(msgspec.convert(rows, dict[str, Evidence])))
            self._notices += getattr(report, "tokparity_notices", ())
            self._tests += 1
            self._unsupported += f"Skipped: {UNSUPPORTED}" in str(report.longrepr)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._missing and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: "pytest.TerminalReporter") -> None:
        write = terminalreporter.write_line
        for notice in dict.fromkeys(self._notices):
            write(f"tokparity: {visible(without_secrets(notice))}")
        if self._unsupported:
            share = f"{self._unsupported:,} of {self._tests:,}"
            write(f"tokparity: the target lacks what {share} tests ask for.")
        if 4 * self._unsupported > 3 * self._tests:
            write("If it reads only some tokenizers, name such files in tokparity_tokenizers.")
        if self._missing:
            write("tokparity: INCOMPLETE. Evidence is missing, so the session fails.", red=True)
            for line in self._missing:
                write(f"  {line}")

    @property
    def _missing(self) -> list[str]:
        """The tests that ran answer for their own inputs: -k may have left the others out."""
        if not self._ledger.rows:
            return []
        named = [row for row in self._ledger.rows if row != WHOLE]
        return list(map(describe_not_run, self._ledger.missing(self._target, named)))
