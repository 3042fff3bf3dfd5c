"""`junit.xml`: a suite for each pairing, a test for each finding and for each clean component.

New and stale findings fail, known ones are skipped, and missing evidence is an error. So the
file is red exactly when the run's exit code is not 0. Only visible text goes in, which XML allows.
A model's answer is information, and never red: it passes if the ids are the same, or is skipped.
Dashboards follow a test by its names, so those hold no version: the properties do.
"""

from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from tokparity.core.report import FailingCase, Finding, ModelAnswer, Pairing, Report
from tokparity.core.verdict import describe_not_run
from tokparity.core.words import label, name, sentence
from tokparity.findings.known import unpinned
from tokparity.reports import answers, matrix, wording
from tokparity.reports.terminal import describe_finding

_CHANGES = 100
_COUNTS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def render(report: Report) -> str:
    root = Element("testsuites", name="tokparity", time=f"{report.seconds:.3f}")
    for title, versions, tests in _suites(report):
        suite = SubElement(root, "testsuite", name=title)
        properties = SubElement(suite, "properties")
        for what, version in versions.items():
            SubElement(properties, "property", name=name(what), value=name(version))
        suite.extend(tests)
        for test in tests:
            test.set("classname", title)
    for element in (root, *root):
        for attribute, tag in _COUNTS.items():
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _suites(report: Report) -> Iterator[tuple[str, dict[str, str], list[Element]]]:
    if report.models or report.fields or report.against:
        terms = {
            "fields": ",".join(report.fields),
            "against": report.against.name if report.against else "",
        }
        tests = [_answer(report, answer) for answer in report.models]
        yield "models", {what: value for what, value in terms.items() if value}, tests
    components = matrix.by_component(report)
    titles = [_title(pairing, unpinned) for pairing in report.pairings]
    for column, pairing in enumerate(report.pairings):
        tests = [_finding(f) for f in report.findings if pairing.has(f)]
        tests += [
            _test(name(row)) for row, cells in components.items() if cells[column].state == "agreed"
        ]
        # Two releases of one package in one run have nothing else to tell them apart.
        title = titles[column] if titles.count(titles[column]) == 1 else _title(pairing, str)
        sides = {"target": pairing.target, "reference": pairing.reference}
        yield title, {role: label(side) for role, side in sides.items()}, tests
    loose = [f for f in report.findings if not any(p.has(f) for p in report.pairings)]
    xfails = map(_xfail, report.xfails)
    yield "run", report.versions, [*map(_finding, loose), *xfails, *_completeness(report)]


def _title(pairing: Pairing, spelled: Callable[[str], str]) -> str:
    return " against ".join(
        name(spelled(side.spec)) for side in (pairing.target, pairing.reference)
    )


def _answer(report: Report, answer: ModelAnswer) -> Element:
    targets = {other.target for other in report.models}
    is_alone = sum(unpinned(target) == unpinned(answer.target) for target in targets) == 1
    target = unpinned(answer.target) if is_alone else answer.target
    title = f"{sentence(answer.name)} with {name(target)}"
    cells = zip(answers.HEADINGS, answers.cells(report, answer), strict=True)
    lines = [*(f"{heading}: {cell}" for heading, cell in cells), *answers.describe_notes(answer)]
    lines += answers.describe_lacks(report, [answer])
    lines += [*answers.terms(report), answers.describe_against(report)]
    test = _test(title, "skipped" * (answer.verdict != "same"), f"ids: {answer.verdict}")
    text = "\n".join(filter(None, [*lines, *answers.changes(report)[:_CHANGES]]))
    SubElement(test, "system-out").text = text
    return test


def _completeness(report: Report) -> list[Element]:
    if report.not_run:
        return [
            _test(sentence(entry.what), "error", sentence(entry.why), describe_not_run(entry))
            for entry in report.not_run
        ]
    if report.complete and report.comparisons:
        return [_test("complete")]
    said = wording.verdict(report).sentence
    return [_test("complete", "error", said, f"{said}. Run again, to the end.")]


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


def _xfail(case: FailingCase) -> Element:
    title = f"{sentence(case.case)} with {name(unpinned(case.target))}"
    return _test(title, "failure" if case.has_passed else "skipped", wording.describe_xfail(case))


def _test(title: str, result: str = "", message: str = "", text: str | None = None) -> Element:
    test = Element("testcase", name=title)
    if result:
        SubElement(test, result, message=message).text = text
    return test
