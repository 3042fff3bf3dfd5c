"""Given a list, the pytest plugin and `assert_agrees` come to the verdict that `run` does."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tokparity import assert_agrees


def run_pytest(project, file, *arguments):
    settings = {"target": project.target, "known": project.known, "tokenizers": file}
    settings |= {"suite": "none", "examples": 2, "seed": 1}
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("PYTEST_")}
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-ra", "-p", "tokparity", "-p", "no:cacheprovider"]
        + [f"--tokparity-{name}={value}" for name, value in settings.items()]
        + list(arguments),
        env=inherited | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "COLUMNS": "200"},
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    return done.returncode, done.stdout


def test_the_plugin_agrees_with_run(project):
    file = "fixture:bert-wordpiece"
    project.accepted("closes twice", "keeps case")
    for faults, code, shown in [
        (("closes twice", "keeps case"), 0, "2 xfailed"),
        (("closes twice", "keeps case", "never opens"), 1, "FAILED tokparity::pins"),
        (("closes twice",), 1, "[XPASS(strict)]"),
    ]:
        project.release(*faults)
        assert project.run(file, "--examples", 2).code == code
        plugin_code, output = run_pytest(project, file)
        assert (plugin_code, shown in output) == (code, True), output


def test_the_plugin_finds_a_pinned_model_and_gives_the_notices(project):
    large = project.large_file()
    project.accepted("closes twice", file=large)
    code, output = run_pytest(project, large)
    assert (code, "left out" in output) == (0, False), output

    other = "  - {waiver: any, affects: [ids], reason: x, target: tokie, reference: tokenizers 0}\n"
    project.known.write_text(re.sub(r" *pins: .*\n", "", project.known.read_text()) + other)
    _, output = run_pytest(project, large)
    assert ("no pins guard 1 entry" in output, "ignored 1 entry" in output) == (True, True)


def test_assert_agrees_checks_the_pins(project):
    project.accepted("closes twice")
    project.release("closes twice", "never opens")
    with pytest.raises(AssertionError, match=r"pins\.changed"):
        assert_agrees(project.target, "fixture:bert-wordpiece", "a", known=project.known.resolve())


def test_assert_agrees_passes_on_a_known_difference(project):
    project.accepted("closes twice")
    assert_agrees(project.target, "fixture:bert-wordpiece", "a", known=project.known.resolve())


def own_case(project, case):
    head = "format: 1\ntokenizer: fixture:bert-wordpiece\ncases:\n"
    Path("mine.yaml").write_text(f"{head}  - {{id: mine, {case}}}\n")
    assert project.call("case", "record", "mine.yaml").code == 0
    return "mine.yaml"


def test_a_waiver_excuses_a_case_that_runs_alone_only_while_the_pins_hold(project):
    file, cases = "fixture:bert-wordpiece", own_case(project, "text: a")
    project.accepted("closes twice")
    assert "1 xfailed" in run_pytest(project, file, cases)[1]
    project.release("closes twice", "never opens")
    assert "FAILED mine.yaml::mine" in run_pytest(project, file, cases)[1]


def test_a_field_that_a_case_names_must_be_compared_at_every_door(project):
    cases = own_case(project, "text: a, fields: [ids, offsets]")
    check = project.call("case", "check", cases, "--target", project.target)
    run = project.run("--cases", cases, "--seconds", 0)
    project.known.write_text("format: 2\ndifferences: []\n")
    code, output = run_pytest(project, "fixture:bert-wordpiece", cases)
    assert (check.code, run.code, code) == (2, 2, 1)
    assert all("no answer had offsets" in said for said in (check.said, run.said, output))
