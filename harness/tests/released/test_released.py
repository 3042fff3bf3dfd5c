"""What version 0.1.0 offered and stored keeps working.

That version wrote all of `stored/`. These tests use only what is public, so they hold however
the code is laid out. Add to them, and never change them.
"""

import importlib
import inspect
import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tokparity

HERE = Path(__file__).parent
SURFACE = json.loads((HERE / "stored/surface.json").read_text())
FAULTY = "py:tokparity.bench.planted:nfc_skipped"
ONLY_CASES = "--cases", "only.yaml", "--seconds", "0", "--jobs", "1"


@pytest.fixture(autouse=True)
def stored(tmp_path, monkeypatch):
    shutil.copytree(HERE / "stored", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


def call(*arguments, module="tokparity"):
    command = [sys.executable, "-X", "utf8", "-m", module, *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=200)
    assert "Traceback" not in done.stderr
    return done.returncode, done.stdout


def read(name):
    return Path(name).read_text(encoding="utf-8")


@pytest.mark.parametrize("command", SURFACE["commands"])
def test_every_command_has_its_flags(command):
    code, shown = call(*command.split(), "--help")
    assert code == 0
    assert set(SURFACE["commands"][command]) <= set(re.findall(r"--[a-z-]+", shown))


def test_the_pytest_options_are_there():
    words = set(re.findall(r"tokparity[_-][a-z]+", call("--help", module="pytest")[1]))
    assert {f"tokparity{mark}{name}" for name in SURFACE["pytest"] for mark in "-_"} <= words


@pytest.mark.parametrize("module", SURFACE["exports"])
def test_every_name_is_exported(module):
    imported = importlib.import_module(module)
    assert [name for name in SURFACE["exports"][module] if not hasattr(imported, name)] == []


@pytest.mark.parametrize("name", SURFACE["parameters"])
def test_every_function_has_its_parameters(name):
    released = SURFACE["parameters"][name]
    assert list(inspect.signature(getattr(tokparity, name)).parameters)[: len(released)] == released


def test_every_planted_fault_is_a_target():
    planted = importlib.import_module("tokparity.bench.planted")
    names = [*SURFACE["planted"], "none", "ids_only+nfc_skipped+stride_off_by_one"]
    assert all(callable(getattr(planted, name).from_str) for name in names)


def test_a_protocol_1_worker_is_checked_and_compared():
    worker = f"cmd:{shlex.join([sys.executable, str(HERE / 'worker_1.py')])}"
    assert call("targets", "check", worker)[0] == 0
    assert call("run", "fixture:floppy-bpe", "--target", worker, "--examples", "2")[0] == 0


def test_a_case_file_opens_whole_and_is_left_as_it_is():
    before = read("cases.yaml")
    assert call("case", "check", "cases.yaml") == (0, "10 cases matched, 0 drifted.\n")
    assert call("case", "check", "cases.yaml", "--target", FAULTY)[0] == 1
    assert call("case", "record", "cases.yaml")[0] == 0
    assert read("cases.yaml") == before
    assert is_within(
        json.loads(read("export.json")), json.loads(call("case", "export", "cases.yaml")[1])
    )


def test_a_case_file_takes_another_case_and_keeps_its_comments():
    assert call("case", "add", "fixture:bert-wordpiece", "more", "--to", "cases.yaml")[0] == 0
    assert call("case", "check", "cases.yaml") == (0, "11 cases matched, 0 drifted.\n")
    assert "# Typed by hand" in read("cases.yaml")
    assert "# the fault shows here" in read("cases.yaml")


def test_a_known_list_accepts_its_fault():
    assert call("run", *ONLY_CASES, "--target", FAULTY)[0] == 1
    assert call("run", *ONLY_CASES, "--target", FAULTY, "--known", "known.yaml")[0] == 0
    assert "Normalizing comes later." in read("reports/latest/report.json")
    assert call("run", *ONLY_CASES, "--known", "known.yaml")[0] == 0  # it is of another target


@pytest.mark.parametrize("view", ["text", "markdown", "html", "junit"])
def test_a_report_is_shown(view):
    (finding,) = json.loads(read("report.json"))["findings"]
    code, shown = call("report", "show", "report.json", "--format", view)
    assert (code, finding["id"] in shown) == (0, True)


def test_a_report_is_merged_promoted_scripted_and_used_as_a_baseline():
    report = json.loads(read("report.json"))
    id_ = report["findings"][0]["id"]
    assert call("report", "merge", "report.json", "--out", "merged")[0] == 1
    assert is_within(report["findings"], json.loads(read("merged/report.json"))["findings"])
    assert call("case", "promote", id_, "--report", "report.json", "--to", "kept.yaml")[0] == 0
    assert call("case", "check", "kept.yaml", "--target", FAULTY)[0] == 1
    assert call("report", "script", id_, "--report", "report.json")[0] == 0
    code, shown = call("run", *ONLY_CASES, "--target", FAULTY, "--baseline", "report.json")
    assert (code, "0 new, 0 fixed, 1 lasting" in shown) == (1, True)


def is_within(old, new):
    """Whether `new` holds all that `old` does. It may have more keys, and more items at the end."""
    if isinstance(old, dict):
        return all(key in new and is_within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) <= len(new) and all(map(is_within, old, new))
    return old == new
