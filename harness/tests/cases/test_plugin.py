"""The plugin as docs/pytest.md shows it, in a project whose tokenizer ignores trailing spaces."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tokparity import assert_agrees, texts_for, tokenizer_files
from tokparity.bundle import CASES
from tokparity.core.errors import TokparityError

TARGET = "py:my_tokenizer:Tokenizer"
FAULTY = """\
import tokenizers

class Tokenizer:
    @staticmethod
    def from_str(text):
        self = Tokenizer()
        self.inner = tokenizers.Tokenizer.from_str(text)
        return self

    def encode(self, text):
        return self.inner.encode(text.rstrip(" "))
"""
PYPROJECT = f"""\
[tool.pytest.ini_options]
tokparity_target = "{TARGET}"
"""
ONLY_OWN = "--tokparity-suite=none", "--tokparity-examples=0"


@pytest.fixture
def project(folder):
    (folder / "my_tokenizer.py").write_text(FAULTY)
    (folder / "pyproject.toml").write_text(PYPROJECT)
    return folder


def run_pytest(*arguments, **environment):
    """The exit code and the output. Other plugins are left out, for speed."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("PYTEST_")}
    plugins = "-p", "tokparity", "-p", "no:cacheprovider"
    finished = subprocess.run(
        [sys.executable, "-B", "-m", "pytest", "-ra", *plugins, *arguments],
        env=inherited | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "COLUMNS": "200"} | environment,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    return finished.returncode, finished.stdout + finished.stderr


def test_from_a_failing_run_to_a_failing_test_and_back(project, tokparity):
    Path("corpus.txt").write_text("The brain is ")
    run = "run", "fixture:floppy-bpe", "--corpus", "corpus.txt", "--seconds", "0", "--jobs", "1"
    searched = subprocess.run(
        [sys.executable, "-B", "-m", "tokparity", *run, "--target", TARGET],
        capture_output=True,
        encoding="utf-8",
    )
    assert searched.returncode == 1
    promote = re.search(r"tokparity (case promote .*)", searched.stdout)
    assert tokparity(*shlex.split(promote[1]))[0] == 0

    code, output = run_pytest(*ONLY_OWN)
    assert (code, "1 failed" in output) == (1, True)
    assert "FAILED cases/regressions.yaml::" in output
    assert "my_tokenizer:Tokenizer differs from tokenizers 0.23." in output
    assert re.search(r'tokenizers 0\.23\.\d+ +ids \[\d+ " "\]\n.* ids \[\]\n +\^', output)
    reproduce = re.search(r"Reproduce: tokparity (.*)", output)
    assert tokparity(*shlex.split(reproduce[1]))[0] == 1

    known = "known.yaml"
    assert tokparity("known", "accept", "--into", known, "--reason", "on purpose")[0] == 0
    code, output = run_pytest(*ONLY_OWN, f"--tokparity-known={known}")
    assert (code, "2 xfailed" in output, "on purpose" in output) == (0, True, True)

    Path("my_tokenizer.py").write_text(FAULTY.replace('.rstrip(" ")', ""))
    code, output = run_pytest(*ONLY_OWN, f"--tokparity-known={known}")
    assert (code, "2 failed, 1 passed" in output, "[XPASS(strict)]" in output) == (1, True, True)


def test_one_option_runs_own_cases_and_the_suite_and_the_search_under_xdist(project):
    pytest.importorskip("xdist")
    Path("src").mkdir()
    Path("my_tokenizer.py").rename("src/my_tokenizer.py")
    Path("pyproject.toml").write_text(PYPROJECT + 'pythonpath = ["src"]\n')
    Path("cases").mkdir()
    Path("cases/mine.yaml").write_text(
        'format: 1\ntokenizer: fixture:floppy-bpe\ncases: [{id: unrecorded, text: "a "}]'
    )
    xdist = "-p", "xdist", "-n2", "-v"
    chosen = "unrecorded or nfc-composes or no-processor-pair or gpt2-sentence or v2-unigram"
    code, output = run_pytest(*xdist, "--tokparity-examples=8", "-k", f"{chosen} or drawn-1")
    assert code == 1
    assert dict(map(reversed, re.findall(r"%\] (\w+) (\S+)", output))) == {
        "cases/mine.yaml::unrecorded": "FAILED",
        "tokparity/normalizer/unicode.yaml::nfc-composes": "PASSED",
        "tokparity/post_processor.yaml::no-processor-pair": "SKIPPED",
        "tokparity/hub.yaml::gpt2-sentence": "SKIPPED",
        "tokparity/format_2.yaml::v2-unigram-names-unknown-by-id": "SKIPPED",
        "tokparity::search[drawn-1]": "PASSED",
    }


def test_this_repository_fails_a_wrong_target_on_cases_and_properties(project, monkeypatch):
    monkeypatch.chdir(CASES.parent)
    code, output = run_pytest(
        *(f"--tokparity-target={TARGET}", "--tokparity-examples=4", "-m", "tokparity"),
        "--tokparity-cases=cases/normalizer/rewriting.yaml",  # speed
        *("-k", "strip-neither or search[generated-1]", "harness/tests/cases/test_editor.py"),
        PYTHONPATH=str(project),
    )
    assert (code, "2 failed" in output) == (1, True)
    assert "FAILED cases/normalizer/rewriting.yaml::strip-neither" in output
    assert "FAILED tokparity::search[generated-1]" in output
    assert "--examples 4 --seed 0" in output


def test_a_bundled_test_runs_by_its_id_and_a_session_that_compares_nothing_fails(project):
    pytest.importorskip("xdist")
    pair = "tokparity/post_processor.yaml::no-processor-pair"
    code, output = run_pytest(pair, "-p", "xdist", "-n1", "--tokparity-examples=0")
    assert (code, "= 1 skipped" in output, "INCOMPLETE" in output) == (1, True, True)

    code, output = run_pytest(pair, "tokparity::search[drawn-1]", "--tokparity-examples=8")
    assert (code, "= 1 passed, 1 skipped" in output) == (0, True)
    assert "the target lacks what 1 of 2 tests ask for" in output


def test_a_project_that_has_not_turned_it_on_gets_nothing(folder):
    Path("cases").mkdir()
    Path("cases/other.yaml").write_text("not: ours")
    Path("test_it.py").write_text(
        "import sys\n"
        "def test_it():\n"
        "    ours = sorted(name for name in sys.modules if name.startswith('tokparity'))\n"
        "    assert ours == ['tokparity', 'tokparity.pytest_plugin']\n"
        "    assert not {'yaml', 'msgspec', 'tokenizers', 'hypothesis'} & set(sys.modules)\n"
    )
    code, output = run_pytest()
    assert (code, "collected 1 item\n" in output) == (0, True)


def test_wrong_settings_and_files_are_errors_without_a_traceback(project):
    Path("cases").mkdir()
    Path("cases/bad.yaml").write_text("format: 1\ntext: no")
    code, output = run_pytest("--tokparity-target=nope")
    assert code == 2
    assert "unknown target 'nope'" in output
    assert "bad.yaml:2: " in output
    assert ".py:" not in output


def test_assert_agrees_fails_with_the_reduced_difference(project):
    assert_agrees(TARGET, "fixture:floppy-bpe", "The brain")
    with pytest.raises(AssertionError) as failure:
        assert_agrees(TARGET, "fixture:floppy-bpe", "The brain ")
    reduced = json.loads(str(failure.value).partition("reduced file: ")[2])
    assert len(reduced["model"]["vocab"]) <= 2
    with pytest.raises(TokparityError, match="proves nothing"):
        assert_agrees(TARGET, "fixture:floppy-bpe", "a", pair="b")


@given(st.data())
@settings(max_examples=10, derandomize=True, deadline=None, database=None)
def test_the_public_strategies_make_a_property(data):
    tokenizer = data.draw(tokenizer_files())
    assert_agrees("puretok", tokenizer, data.draw(texts_for(tokenizer)))


def test_one_rule_or_section_can_be_run(project):
    target = "--tokparity-target=py:tokparity.bench.planted:lowercase_makes_final_sigma"
    code, output = run_pytest(target, "--tokparity-rule=lowercase,nfc", "-v")
    assert (code, "search[" in output, "tokparity/model/" in output) == (1, False, False)
    assert all("sigma" in line for line in re.findall("^FAILED .*", output, re.MULTILINE))
    code, output = run_pytest(target, "--tokparity-rule=nfc,ctc", "--tokparity-profile=published")
    assert (code, "ctc: nothing was compared" in output, "FAILED" in output) == (1, True, False)


def test_a_misspelt_option_fails_the_session(project):
    (project / "test_mine.py").write_text("def test_it(): pass")
    (project / "pyproject.toml").write_text(PYPROJECT.replace("_target", "_taget"))
    code, output = run_pytest()
    assert (code, "Did you mean tokparity_target?" in output) == (4, True), output
    assert "Traceback" not in output


def test_the_assertion_shows_the_input_that_it_was_given(project):
    with pytest.raises(AssertionError, match=r'(?s)^encode\("The cat "\).*Reduced:'):
        assert_agrees(TARGET, "fixture:byte-level-bpe", "The cat ")
    with pytest.raises(TokparityError, match="py:MODULE:CLASS"):
        assert_agrees(object, "fixture:byte-level-bpe", "a")
