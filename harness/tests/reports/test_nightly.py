"""The nightly script, with the engine stood in for: the runs that it asks for, and its report."""

import runpy
import sys
from pathlib import Path

import pytest

from tokparity.core.report import NotRun
from tokparity.reports.store import read_report

SCRIPT = Path(__file__).parents[3] / "scripts" / "nightly.py"


@pytest.fixture
def nightly(monkeypatch, tmp_path):
    """Runs the script, and gives its exit code and the options of each run."""
    monkeypatch.chdir(tmp_path)

    def start(reports, *arguments):
        asked = []

        def run(options, _):
            asked.append(options)
            return reports[len(asked) - 1]

        monkeypatch.setattr("tokparity.engine.run.run", run)
        monkeypatch.setattr(sys, "argv", ["nightly.py", *arguments])
        with pytest.raises(SystemExit) as exit_:
            runpy.run_path(str(SCRIPT), run_name="__main__")
        return exit_.value.code, asked

    return start


def test_each_night_has_a_fresh_seed_and_the_last_as_its_baseline(nightly, make):
    def night(*findings):
        return [make.report(*findings, seconds=seconds) for seconds in (1.0, 2.0, 3.0)]

    code, first = nightly(night(make.finding()), "--seconds", "100", "--table", "parity.md")
    assert (code, sum(options.seconds for options in first)) == (0, 100)
    bundled, hub, format_2 = first
    assert {"puretok", "tokenizers==1.0.1", "tokie", "tokenizers.js"} < set(bundled.targets)
    assert "hub:openai-community/gpt2" in hub.tokenizers
    assert (format_2.targets, format_2.reference) == (["puretok"], "tokenizers==1.0.1")
    assert "normalizer:Lowercase" in Path("parity.md").read_text("utf-8")

    code, second = nightly(night(make.finding(status="fixed")))
    assert len({options.seed for options in first + second}) == 2
    assert [finding.id for finding in second[0].baseline.findings] == ["tokie-1"]
    report = read_report(Path("reports/nightly"))
    assert (code, len(report.changes.fixed), len(report.history)) == (0, 1, 1)


def test_an_outage_is_no_pass_and_does_not_stop_the_rest(nightly, make):
    outage = make.report(complete=False, not_run=[NotRun("hub:a/b", "the Hub is down")])
    code, asked = nightly([make.report(), outage, make.report(seconds=1.0)])
    assert (code, len(asked)) == (2, 3)
    assert "the Hub is down" in Path("reports/nightly/report.md").read_text("utf-8")


def test_ctrl_c_stops_the_night(nightly, make):
    code, asked = nightly([make.report(complete=False, interrupted=True)])
    assert (code, len(asked)) == (2, 1)


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"target": "puretok"}, 1),
        ({"target": "puretok", "status": "fixed", "known_in": "puretok.yaml"}, 1),
        ({"target": "puretok", "status": "known", "known_in": "puretok.yaml"}, 0),
        ({}, 0),
        ({"seen_in": {"pinned": 1}}, 1),
        ({"seen_in": {"pinned": 1}, "status": "fixed", "known_in": "tokie.yaml"}, 0),
    ],
)
def test_the_night_fails_on_puretok_and_on_changed_pins(nightly, make, changes, expected):
    pairings = [make.pairing("puretok"), make.pairing("tokie")]
    first = make.report(make.finding(**changes), pairings=pairings)
    code, _ = nightly([first, make.report(seconds=1.0), make.report(seconds=2.0)])
    assert code == expected


@pytest.mark.parametrize(("target", "expected"), [("tokie", 0), ("puretok", 2)])
def test_only_puretok_must_give_evidence(nightly, make, target, expected):
    lack = NotRun("hub:a/b", f"no ids were compared with {target}: it refuses the file")
    code, _ = nightly(
        [make.report(), make.report(complete=False, not_run=[lack]), make.report(seconds=1.0)]
    )
    assert code == expected
