"""Skipped tests look like success, so a session says how many the target could not take."""

from collections.abc import Generator

import pytest

UNSUPPORTED = "not supported"  # starts the reason of such a skip


class Tally:
    """A plugin. It counts reports, since under xdist the tests run in other processes."""

    def __init__(self) -> None:
        self._compared = self._unsupported = 0

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.when == "call" and item.get_closest_marker("tokparity"):
            vars(report)["is_tokparity"] = True
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if not hasattr(report, "is_tokparity"):
            return
        if not report.skipped or hasattr(report, "wasxfail"):
            self._compared += 1
        elif f"Skipped: {UNSUPPORTED}" in str(report.longrepr):
            self._unsupported += 1

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._unsupported and not self._compared and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: "pytest.TerminalReporter") -> None:
        if not self._unsupported:
            return
        total = self._unsupported + self._compared
        line = f"tokparity: the target lacks what {self._unsupported:,} of {total:,} tests ask for."
        if not self._compared:
            line += " Nothing was compared, so the run fails."
        terminalreporter.write_line(line, red=not self._compared)
        if self._unsupported > 3 * self._compared:
            terminalreporter.write_line(
                "If it reads only some tokenizers, name such files in tokparity_tokenizers."
            )
