"""One fault that is met in several ways is one finding, and loses nothing by it."""

import json

import pytest
from msgspec.structs import replace

from tokparity.engine.options import Options
from tokparity.engine.run import run
from tokparity.findings.accepting import accept
from tokparity.findings.grouping import grouped
from tokparity.reports.changes import changes_between
from tokparity.reports.merge import merge
from tokparity.reports.terminal import describe_finding


@pytest.fixture(scope="module")
def run_on(tmp_path_factory):
    def run_on(*texts, **options):
        corpus = tmp_path_factory.mktemp("corpus") / "texts.jsonl"
        corpus.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
        target = "py:tokparity.bench.planted:contractions_ignore_case"
        options |= {"tokenizers": ["fixture:byte-level-bpe"], "corpora": [corpus], "seconds": 0}
        return run(Options(targets=[target], **options))

    return run_on


@pytest.fixture(scope="module")
def both(run_on):
    return run_on("IT'Sthe", "SHE'Sthe", "WE'LLthe")


def test_other_characters_give_a_variant(both):
    (finding,) = both.findings
    assert [each.request.text[:2] for each in finding.apart()] == ["'S", "'L"]
    assert finding.count == both.pairings[0].coverage.total.differed
    assert finding.apart()[0].count == finding.count - 1
    assert "'LL" in describe_finding(finding)
    assert grouped(finding.apart()) == [finding]


def test_accepting_a_finding_accepts_its_variants_and_no_others(run_on, both, tmp_path):
    known = tmp_path / "known.yaml"
    accept(both, both.findings_apart, known, "For now.")
    report = run_on("I'LLthe", "YOU'REthe", known=[known])
    assert {f.status: len(f.apart()) for f in report.findings} == {"known": 2, "new": 1}


def test_a_finding_lasts_whichever_variant_is_met(both):
    first, second = (replace(both, findings=[each]) for each in both.findings_apart)
    changes = changes_between(both, second)
    assert (changes.new, len(changes.lasting), changes.not_seen) == ([], 1, [])
    assert merge([first, second]).findings == both.findings


@pytest.mark.parametrize("extra", ["length>=64", "request:pair", "pre_tokenizer:ByteLevel.x=true"])
def test_another_option_or_length_is_another_finding(both, extra):
    one, other = both.findings_apart
    assert len(grouped([one, replace(other, trigger=[*other.trigger, extra])])) == 2


def test_the_components_that_a_target_lacks_are_one_finding_for_each_stage(both):
    refusal = {"impact": "gap in support", "stage": "load", "variants": []}
    gaps = [
        replace(both.findings[0], id=name, component=name[-3:], trigger=[name], **refusal)
        for name in ("normalizer:NFC", "normalizer:NFD", "model:BPE")
    ]
    assert [len(finding.apart()) for finding in grouped(gaps)] == [2, 1]
