from pathlib import Path

import pytest

from tokparity.core.errors import TokparityError
from tokparity.core.protocol import Request
from tokparity.core.report import NotRun
from tokparity.reports.merge import merge
from tokparity.reports.store import read_report, write_report


@pytest.fixture
def shards(make):
    small = Request("encode", text="A")
    return [
        make.report(make.finding(code_points=["U+0041..U+0042"]), shards=["1/3"]),
        make.report(make.finding(code_points=["U+0043"], request=small), shards=["2/3"]),
        make.report(make.finding("other", component="NFC"), shards=["3/3"]),
    ]


def test_counts_add_up_and_a_cause_keeps_its_smallest_witness(shards):
    merged = merge(shards)
    assert (merged.complete, merged.comparisons) == (True, 300)
    assert [pairing.coverage.total.agreed for pairing in merged.pairings] == [3 * 97]
    twice, once = merged.findings
    assert (twice.count, twice.seen_in, once.count) == (6, {"model.json": 6}, 3)
    assert (twice.request.text, twice.code_points) == ("A", ["U+0041..U+0043"])


def test_neither_order_nor_grouping_matters(shards):
    assert merge(shards) == merge(shards[::-1]) == merge([merge(shards[:2]), shards[2]])


def test_a_missing_shard_makes_the_merge_incomplete(make, tokparity):
    for shard in (1, 3):
        write_report(make.report(shards=[f"{shard}/3"]), Path(str(shard)))
    result = tokparity("report", "merge", "1", "3/report.json", "--out", "all")
    assert result.code == 2
    assert "shard 2/3" in result.out
    assert not read_report(Path("all")).complete


def test_one_runs_shard_does_not_stand_in_for_anothers(make, shards):
    other = [make.pairing(reference="tokenizers==1.0.0")]
    merged = merge([*shards, *(make.report(pairings=other, shards=[f"{n}/3"]) for n in (1, 2))])
    assert [entry.what for entry in merged.not_run] == ["shard 3/3"]
    assert len(merged.pairings) == 2


def test_an_interruption_or_an_outage_stays(make):
    interrupted = make.report(complete=False, shards=["1/2"])
    assert not merge([merge([interrupted]), make.report(shards=["2/2"])]).complete
    outage = make.report(complete=False, not_run=[NotRun("iree", "no registry")])
    assert merge([outage, make.report()]).not_run == outage.not_run


def test_nothing_is_counted_twice(make, shards):
    with pytest.raises(TokparityError, match="shard 1/3 was given twice"):
        merge([*shards, make.report(shards=["1/3"], seconds=9.0)])
    with pytest.raises(TokparityError, match="the same report"):
        merge([make.report(), make.report()])


@pytest.mark.parametrize(
    ("statuses", "merged"),
    [(("known", "new"), "new"), (("fixed", "known"), "known"), (("fixed", "fixed"), "fixed")],
)
def test_the_worse_status_wins(make, statuses, merged):
    parts = [make.report(make.finding(status=s), seed=n) for n, s in enumerate(statuses)]
    assert [finding.status for finding in merge(parts).findings] == [merged]
