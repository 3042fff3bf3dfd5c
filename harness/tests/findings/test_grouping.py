"""One fault that is met in several ways is one finding, and loses nothing by it."""

import json

import pytest
from msgspec.structs import replace

from tokparity.core.report import Acceptance
from tokparity.engine.options import Options
from tokparity.engine.run import run
from tokparity.findings.accepting import Editor
from tokparity.findings.grouping import grouped
from tokparity.findings.known import read_list
from tokparity.reports.changes import changes_between
from tokparity.reports.merge import merge
from tokparity.reports.terminal import describe_finding


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    corpus = tmp_path_factory.mktemp("corpus") / "texts.jsonl"
    texts = "IT'Sthe", "SHE'Sthe", "WE'LLthe"
    corpus.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    target = "py:tokparity.bench.planted:contractions_ignore_case"
    files = ["fixture:byte-level-bpe"]
    return run(Options(targets=[target], tokenizers=files, corpora=[corpus], seconds=0))


@pytest.fixture
def like(report):
    def like(scope, affects="ids", **changes):
        acceptance = Acceptance(waiver=scope, affects=affects)
        fields = {"id": f"{scope} {affects}", "count": 2, "seen_in": {"a": 2}} | changes
        return replace(report.findings[0], acceptance=acceptance, **fields)

    return like


@pytest.fixture
def both(report, like):
    left = like("normalizer:Strip.strip_left=true", count=3, seen_in={"a": 3})
    right = like("normalizer:Strip.strip_right=true", "offsets")
    return replace(report, findings=grouped([right, left]))


def test_other_characters_give_the_same_finding(report):
    (finding,) = report.findings_apart
    assert finding.count == report.pairings[0].coverage.total.differed >= 3


def test_another_option_or_field_of_a_component_gives_a_variant(both):
    (finding,) = both.findings
    assert (finding.count, [each.count for each in finding.apart()]) == (5, [3, 2])
    assert "strip_right" in describe_finding(finding)
    assert grouped(finding.apart()) == [finding]


def test_accepting_a_finding_accepts_its_variants_and_no_others(both, tmp_path):
    editor = Editor(tmp_path / "known.yaml")
    editor.accept(both, both.findings_apart, "For now.")
    editor.save()
    assert [(e.waiver, e.affects) for e in read_list(tmp_path / "known.yaml").entries] == [
        ("normalizer:Strip.strip_left=true", ["ids"]),
        ("normalizer:Strip.strip_right=true", ["offsets"]),
    ]


def test_a_finding_lasts_whichever_variant_is_met(both):
    first, second = (replace(both, findings=[each]) for each in both.findings_apart)
    changes = changes_between(both, second)
    assert (changes.new, len(changes.lasting), changes.not_seen) == ([], 1, [])
    assert merge([first, second]).findings == both.findings


@pytest.mark.parametrize("scope", ["normalizer:NFC", "decoder:Strip", "request:pair"])
def test_another_component_is_another_finding(like, scope):
    assert len(grouped([like("normalizer:Strip"), like(scope)])) == 2


def test_what_a_target_lacks_is_one_finding_for_each_stage(like):
    gaps = [
        like(s, "refusal in loading", impact="gap in support") for s in ("decoder:*", "model:*")
    ]
    assert len(grouped([*gaps, like("model:BPE")])) == 3
