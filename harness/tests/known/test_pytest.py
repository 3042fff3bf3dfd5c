"""Given a list, the pytest plugin and `assert_agrees` come to the verdict that `run` does."""

import os
import re
import subprocess
import sys

import pytest

from tokparity import assert_agrees


def run_pytest(project, file):
    settings = {"target": project.target, "known": project.known, "tokenizers": file}
    settings |= {"suite": "none", "examples": 2, "seed": 1}
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("PYTEST_")}
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-ra", "-p", "tokparity", "-p", "no:cacheprovider"]
        + [f"--tokparity-{name}={value}" for name, value in settings.items()],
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
