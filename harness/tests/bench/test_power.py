"""The search finds a few planted faults within a count of examples, and `bench` scores fairly."""

import pytest
from typer.testing import CliRunner

from tokparity.bench import power
from tokparity.bench.faults import FAULTS
from tokparity.cli import app
from tokparity.core.errors import TokparityError
from tokparity.core.report import Finding
from tokparity.engine.options import Options
from tokparity.engine.run import run


@pytest.mark.parametrize(
    "name", ["lstrip_ignored", "stride_off_by_one", "last_bytes_never_flushed"]
)
def test_the_search_finds_a_planted_fault_and_its_stage(name):
    target = f"py:{power.PLANTED}:{name}"
    report = run(Options(targets=(target,), cases=(), examples=300, seed=0, fail_fast=True))
    assert [finding.stage for finding in report.findings] == [FAULTS[name].stage]


def trial(name, blamed, seconds, caught=False):
    finding = blamed and Finding(**dict.fromkeys(Finding.__struct_fields__) | {"stage": blamed})
    return power.Trial(FAULTS[name], finding, seconds, seconds / 2, caught)


def test_misses_late_finds_and_wrong_blame_all_count_against_the_search():
    trials = [
        trial("nfc_skipped", "normalizer", 2, caught=True),
        trial("lstrip_ignored", "model", 4),
        trial("stride_off_by_one", "truncation", 32),
        trial("last_merge_dropped", None, 30),
    ]
    lines = power.describe(trials, 30, []).splitlines()
    assert [line.split("|")[2].strip() for line in lines[-5:]] == [
        "2 of 4 (50%)",
        "18 s",
        "9.0 s",
        "2 of 4 (50%)",
        "1 of 4 (25%)",
    ]


def test_the_chosen_few_are_real_faults_of_different_stages():
    assert len({fault.stage for fault in power.named(power.TOGETHER)}) == 5
    assert len(power.one_of_each_stage()) == 10


def test_the_list_names_every_fault():
    output = CliRunner().invoke(app, ["bench", "--list"]).output
    assert all(f"`{name}`" in output for name in FAULTS)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--fault", "nfc_skiped"], "Did you mean nfc_skipped"),
        (["speed", "--llama", "absent.json"], "absent.json does not exist"),
        (["speed", "--corpus", "absent.txt"], "absent.txt does not exist"),
    ],
)
def test_a_wrong_call_fails_before_anything_is_measured(arguments, message):
    with pytest.raises(TokparityError, match=message):
        CliRunner().invoke(app, ["bench", *arguments], catch_exceptions=False)
