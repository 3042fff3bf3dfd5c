"""A list and its pins as files: old ones, damaged ones and ones that were typed."""

import re
from pathlib import Path

import pytest

from tokparity.core.errors import TokparityError
from tokparity.findings.known import read_list

STORED = Path(__file__).parents[1] / "released/stored"
FAULTY = "py:tokparity.bench.planted:nfc_skipped"
ONLY_CASES = "--cases", STORED / "only.yaml", "--seconds", 0
TYPED = """\
format: 2
differences:
- waiver: normalizer:Strip
  affects: [ids]
  reason: Typed.
  target: tokie
  reference: tokenizers 0.23
"""


def test_a_format_1_list_opens_as_waivers_without_pins_and_is_upgraded(project):
    old = (STORED / "known.yaml").read_text(encoding="utf-8")
    old = old.replace("    stage:", "    # Ask upstream.\n    stage:") + "# The end.\n"
    project.known.write_text(old, encoding="utf-8")
    project.target = FAULTY
    result = project.run(*ONLY_CASES)
    (finding,) = result.report.findings
    assert (result.code, finding.reason) == (0, "Normalizing comes later.")
    assert (finding.acceptance.waiver, finding.formerly) == ("normalizer:NFC", ["nfc-9fcd7e"])
    assert project.known.read_text(encoding="utf-8") == old

    upgrade = re.search(r"no pins guard 1 entry.*`tokparity (.*)`", result.said)[1]
    assert project.call(*upgrade.split()).code == 0
    text = project.known.read_text(encoding="utf-8")
    for kept in ("# Our list.\nformat: 2\n", "# Ask upstream.", "# The end.", finding.reason):
        assert kept in text
    result = project.run(*ONLY_CASES)
    assert (result.code, "no pins" in result.said) == (0, False)


def test_an_upgrade_keeps_the_entries_of_other_targets_and_their_witnesses(project):
    project.known.write_bytes((STORED / "known.yaml").read_bytes())
    upgraded = project.call("known", "upgrade", project.known, "--target", project.target)
    assert (upgraded.code, "ignored 1 entry" in upgraded.said) == (0, True)
    project.target = FAULTY
    result = project.run(*ONLY_CASES)
    assert (result.code, "no pins guard" in result.said) == (0, True)
    assert result.report.findings[0].request.text == "a\u0301"


def test_a_fixed_entry_is_pruned_from_a_format_1_list(project):
    project.target = FAULTY.replace("nfc_skipped", "none")
    old = (STORED / "known.yaml").read_text(encoding="utf-8")
    project.known.write_text(old.replace(FAULTY, project.target), encoding="utf-8")
    assert project.run(*ONLY_CASES).code == 1
    assert project.call("known", "prune").code == 0
    assert project.known.read_text() == "# Our list.\nformat: 2\ndifferences: []\n"


def test_lost_pins_are_an_error_whose_cure_works(project):
    project.accepted("closes twice")
    whole = project.pins.read_text()
    for text, problem in [
        (whole[: len(whole) // 2], "known.pins.json is damaged"),
        ("<<<<<<< HEAD\n" + whole, "known.pins.json is damaged"),
        (re.sub(r'":"!?\w{6}"', '":""', whole), "known.pins.json is damaged"),
        (re.sub(r'"requests":\[.*?\}\]', '"requests":[]', whole), "known.pins.json is damaged"),
        ('{"format":1,"sections":{}}', "known.pins.json lacks the pins"),
        ('{"format":2}', "Upgrade tokparity"),
        (None, "known.pins.json is missing"),
    ]:
        project.pins.write_text(text) if text else project.pins.unlink()
        result = project.run_on(["a"])
        assert (result.code, problem in result.said) == (2, True), result.said

    project.known.write_text(re.sub(r" *pins: .*\n", "", project.known.read_text()))
    assert project.call("known", "upgrade", project.known, "--target", project.target).code == 0
    assert project.run_on(["a"]).code == 0
    project.release("closes twice", "never opens")
    assert project.run_on(["a"]).code == 1


def test_files_that_a_windows_checkout_has_changed_work_as_they_did(project):
    project.accepted("closes twice")
    for path in (project.known, project.pins):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert project.run_on(["a"]).code == 0
    project.accepted("closes twice", "keeps case")
    assert project.run_on(["The Cat"]).code == 0


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("normalizer:Strip", "normalizer:Stirp", "is no scope"),
        ("normalizer:Strip", "text:(a+)+$", "is no scope"),
        ("[ids]", "[idz]", "`affects` needs a list of these: ids"),
        ("  affects: [ids]\n", "", "`affects` needs"),
        ("  affects:", "  deviation: x\n  affects:", "either `deviation` or `waiver`"),
        ("waiver: normalizer:Strip\n  affects: [ids]", "deviation: x\n  affects: [encoding]", "x"),
        ("  reason: Typed.\n", "", "reason"),
        ("  target:", "  command: rm\n  target:", "command"),
    ],
)
def test_a_mistyped_entry_is_refused_with_its_line(tmp_path, old, new, message):
    (path := tmp_path / "known.yaml").write_text(TYPED)
    assert len(read_list(path).entries) == 1
    path.write_text(TYPED.replace(old, new))
    with pytest.raises(TokparityError, match=rf"known.yaml:\d+: .*{message}"):
        read_list(path)
