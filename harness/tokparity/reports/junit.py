"""`junit.xml`: a suite for each pairing, a test for each finding and for each clean component.

New and stale findings fail, known ones are skipped, and work that was not run is an error. So the
file is red exactly when the run's exit code is not 0. Only visible text goes in, which XML allows.
"""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from tokparity.reports import matrix, wording
from tokparity.reports.model import Finding, Report
from tokparity.reports.terminal import describe_finding
from tokparity.reports.wording import name, sentence

_COUNTS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def render(report: Report) -> str:
    root = Element("testsuites", name="tokparity", time=f"{report.seconds:.3f}")
    for title, tests in _suites(report):
        suite = SubElement(root, "testsuite", name=title)
        suite.extend(tests)
        for test in tests:
            test.set("classname", title)
    for element in (root, *root):
        for attribute, tag in _COUNTS.items():
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _suites(report: Report) -> Iterator[tuple[str, list[Element]]]:
    components = matrix.by_component(report)
    for column, pairing in enumerate(report.pairings):
        tests = [_finding(f) for f in report.findings if matrix.belongs(f, pairing)]
        tests += [
            _test(name(row)) for row, cells in components.items() if cells[column].state == "agreed"
        ]
        yield wording.describe_pairing(pairing), tests
    loose = [f for f in report.findings if not any(matrix.belongs(f, p) for p in report.pairings)]
    yield "run", [*map(_finding, loose), *_completeness(report)]


def _completeness(report: Report) -> list[Element]:
    if report.not_run:
        return [_test(name(n.what), "error", f"not run: {sentence(n.why)}") for n in report.not_run]
    if report.complete and report.comparisons:
        return [_test("complete")]
    return [_test("complete", "error", wording.verdict(report).sentence)]


def _finding(finding: Finding) -> Element:
    title, text = name(finding.id), describe_finding(finding)
    if finding.is_stale:
        message = f"listed in {sentence(finding.known_in)}, but its witness now passes"
        return _test(title, "failure", message, text)
    if finding.status == "new":
        return _test(title, "failure", sentence(finding.summary), text)
    if finding.status == "known":
        return _test(title, "skipped", f"known: {sentence(finding.reason)}", text)
    return _test(title)


def _test(title: str, result: str = "", message: str = "", text: str | None = None) -> Element:
    test = Element("testcase", name=title)
    if result:
        SubElement(test, result, message=message).text = text
    return test
