import json
from pathlib import Path

import pytest

from tokparity.core.report import NotRun, TokenizerFile, VersionChange
from tokparity.reports.changes import HISTORY_POINTS, changes_between, history_after, point
from tokparity.reports.page.trend import plots
from tokparity.reports.store import read_report, write_report


def ids(changes):
    groups = ("new", "fixed", "lasting", "not_seen")
    return {group: [m.id for m in getattr(changes, group)] for group in groups}


def test_a_finding_that_was_only_missed_is_not_fixed(make):
    old = make.report(*map(make.finding, ["stays", "replayed", "missed"]))
    new = make.report(
        make.finding("stays", status="known"),
        make.finding("replayed", status="fixed"),
        make.finding("fresh"),
    )
    assert ids(changes_between(old, new)) == {
        "new": ["fresh"],
        "fixed": ["replayed"],
        "lasting": ["stays"],
        "not_seen": ["missed"],
    }


def test_versions_and_file_hashes_are_compared(make):
    old = make.report(
        pairings=[make.pairing("tokie==0.1.3", "0.1.3")], files=[TokenizerFile("f", "aa")]
    )
    new = make.report(files=[TokenizerFile("f", "bb"), TokenizerFile("added", "cc")])
    assert changes_between(old, new).versions == [
        VersionChange("tokie (target)", "0.1.3", "0.1.4"),
        VersionChange("f", "aa", "bb"),
    ]


def test_an_outage_is_a_gap_in_the_trend_and_changes_nothing(make, tmp_path):
    outage = make.report(pairings=[], complete=False, not_run=[NotRun("tokie", "no registry")])
    write_report(outage, tmp_path, make.report(make.finding()))
    assert ids(outage.changes)["not_seen"] == ["tokie-1"]

    after = make.report(make.finding())
    write_report(after, tmp_path, read_report(tmp_path))
    assert ids(after.changes)["lasting"] == ["tokie-1"]
    (plot,) = plots(after)
    assert [[(mark.x, mark.findings) for mark in line] for line in plot.lines] == [
        [(0, 1)],
        [(100, 1)],
    ]


def test_history_is_bounded(make):
    baseline = make.report(make.finding(), history=[point(make.report())] * HISTORY_POINTS)
    history = history_after(baseline)
    assert (len(history), history[-1].findings) == (HISTORY_POINTS, {"tokie": 1})


@pytest.fixture
def compare(make, tokparity):
    """Compares a report that has one finding with a report that says nothing about it."""

    def run(target, version, *options, **changes):
        pairings = [make.pairing(target, version)]
        finding = make.finding(target=target, **changes)
        write_report(make.report(finding, pairings=pairings), Path("old"))
        write_report(make.report(pairings=pairings), Path("new"))
        result = tokparity("report", "compare", "old", "new", "--format", "json", *options)
        groups = json.loads(result.out)
        return next(g for g in ("fixed", "lasting", "not_seen") if groups[g]), result.err

    return run


def test_a_named_target_is_replayed(compare, faulty):
    assert compare(faulty, "unknown", "--target", faulty) == ("lasting", "")
    Path("mended").touch()
    assert compare(faulty, "unknown", "--target", faulty) == ("fixed", "")


def test_a_shipped_target_is_replayed_at_the_recorded_version_only(compare, make):
    installed = make.pairing().reference.version
    assert compare("tokenizers", installed)[0] == "fixed"
    assert compare("tokenizers", installed, "--no-replay")[0] == "not_seen"
    assert compare("tokenizers", "0.0.1")[0] == "not_seen"


def test_a_witness_that_came_and_went_proves_nothing_by_passing(compare, make):
    assert compare("tokenizers", make.pairing().reference.version, confirmed=False)[0] == "not_seen"


def test_a_report_cannot_start_a_program(compare, faulty):
    for target in (faulty, "cmd:touch imported"):
        group, notes = compare(target, "unknown")
        assert group == "not_seen"
        assert "name it with --target" in notes
        assert not Path("imported").exists()
