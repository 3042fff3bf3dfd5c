"""The bundled suite's own rules. The plugin runs its cases."""

import json
from collections import Counter

import jsonschema
import pytest

from tokparity.bundle import CASES
from tokparity.cases.checking import check_files
from tokparity.cases.loader import find_case_files, read_case_file
from tokparity.cases.replay import CaseRunner
from tokparity.cli import schemas
from tokparity.core.protocol import CAPABILITIES
from tokparity.files.subjects import bundled_fixtures
from tokparity.format.catalogue import COMPONENTS
from tokparity.format.content import parse, sites
from tokparity.spec.rules import rules, section_of

SCHEMA = CASES.parent / "schemas" / "cases.schema.json"


@pytest.fixture(scope="module")
def files():
    return [read_case_file(path, pytest.fail) for path in find_case_files([CASES])]


@pytest.fixture(scope="module")
def offline_groups(files):
    return [group for file in files for group in file.groups if not group.needs_hub]


def test_every_case_is_recorded_under_an_id_of_its_own(files):
    cases = [case for file in files for _, case in file.cases()]
    assert len(cases) >= 400
    assert [case.id for case in cases if case.expect is None] == []
    assert [id_ for id_, count in Counter(case.id for case in cases).items() if count > 1] == []


def test_every_case_names_a_rule_of_the_specification(files):
    named = {case.id: group.rule(case) for file in files for group, case in file.cases()}
    assert {id_: rule for id_, rule in named.items() if rule not in rules()} == {}


def test_every_rule_has_a_case_that_needs_no_network(offline_groups):
    shown = {group.rule(case) for group in offline_groups for case in group.group.cases}
    assert [rule for rule in rules() if rule not in shown] == []


def test_a_rule_and_its_cases_are_of_one_format(offline_groups):
    mismatched = []
    for group in offline_groups:
        is_format_2 = group.subject(pytest.fail).format == "2.0"
        mismatched += [
            case.id
            for case in group.group.cases
            if section_of(group.rule(case)).startswith("v2") != is_format_2
        ]
    assert mismatched == []


def test_the_field_that_shows_a_rule_is_recorded(files):
    recordings = [group.recording(case) for file in files for group, case in file.cases()]
    assert [r.case for r in recordings if r.shows and r.shows not in r.outcome.value] == []


def test_the_installed_reference_still_gives_the_recorded_answers(files):
    def is_for_it(file):
        return not any(g.needs_hub or g.subject(pytest.fail).format == "2.0" for g in file.groups)

    paths = [file.path for file in files if is_for_it(file)]
    with CaseRunner("tokenizers", pytest.fail) as reference:
        checked = check_files(paths, reference, None, pytest.fail)
    assert (checked.differences, checked.skipped) == ([], {})
    assert checked.matched >= 400


def test_every_component_and_every_value_of_every_option_has_a_case(offline_groups):
    def spelled(value, listed):
        return repr(value) if value in listed else "..."

    used = set()
    for group in offline_groups:
        subject = group.subject(pytest.fail)
        answers = [case.expect for case in group.group.cases if case.op != "save"]
        if subject.format == "1.0" and any(isinstance(answer, dict) for answer in answers):
            for site in sites(parse(subject.text)):
                used.add((site.part, site.type))
                used.update(
                    (site.part, site.type, option, spelled(site.fields[option], values))
                    for option, values in site.options.items()
                    if option in site.fields
                )
    wanted = set()
    for part, components in COMPONENTS.items():
        for type_, options in components.items():
            wanted.add((part, type_))
            wanted.update(
                (part, type_, option, "..." if value is ... else repr(value))
                for option, listed in options.items()
                for value in listed.values or [...]
            )
    assert sorted(wanted - used) == []


def test_every_operation_argument_and_fixture_has_a_case(offline_groups):
    requests = [case.request for group in offline_groups for case in group.group.cases]
    assert CAPABILITIES - set().union(*(r.capabilities() for r in requests)) == set()
    named = {group.tokenizer.name for group in offline_groups}
    assert {fixture.name for fixture in bundled_fixtures()} - named == set()


def test_the_example_in_the_manual_is_true(load):
    page = (CASES.parent / "docs" / "cases.md").read_text(encoding="utf-8")
    example = load(page.split("## The file\n\n```yaml\n")[1].split("```")[0])
    with CaseRunner(None, pytest.fail) as reference:
        checked = check_files([example.path], reference, None, pytest.fail)
    assert (checked.matched, checked.differences) == (2, [])


def test_the_published_schema_is_current():
    cure = "python -m tokparity.cli.schemas cases > schemas/cases.schema.json"
    assert json.loads(SCHEMA.read_text()) == json.loads(schemas.render("cases")), cure


def test_the_schema_takes_the_suite_and_not_a_misspelt_case(files):
    validator = jsonschema.Draft202012Validator(json.loads(schemas.render("cases")))
    for file in files:
        for root in file.yaml.roots:
            validator.validate(root.value)
    assert not validator.is_valid({"tokenizer": "a.json", "cases": [{"id": "a", "txet": "a"}]})
    assert not validator.is_valid({"cases": []})
