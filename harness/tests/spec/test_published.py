"""The profile of what published models use."""

import json
from itertools import pairwise

import pytest

from tokparity.bundle import FIXTURES
from tokparity.cases.model import Case
from tokparity.cases.selection import with_case
from tokparity.core.batch import MADE_UP, Subject
from tokparity.core.protocol import Outcome, Request
from tokparity.core.report import Example, Finding
from tokparity.engine.options import Options
from tokparity.engine.plan import Plan
from tokparity.findings.grouping import rank
from tokparity.spec.published import families_using, is_published, uses_of

FAMILIES = {
    "bert-wordpiece": "BERT",
    "byte-level-bpe": "GPT-2",
    "llama-bpe": "Llama 2",
    "t5-unigram": "T5",
}


def fixture(name):
    return (FIXTURES / f"{name}.json").read_text(encoding="utf-8")


@pytest.mark.parametrize(("name", "family"), FAMILIES.items())
def test_a_family_uses_the_components_of_its_fixture(name, family):
    assert is_published(fixture(name))
    components = [use for use in uses_of(fixture(name)) if ":" in use and "." not in use]
    assert family in families_using(components)


@pytest.mark.parametrize(
    "change",
    [
        {"decoder": {"type": "Metaspace", "replacement": "a", "prepend_scheme": "always"}},
        {"normalizer": {"type": "Sequence", "normalizers": [{"type": "NFC"}, {"type": "NFD"}]}},
        {"normalizer": {"type": "Replace", "pattern": {"String": "q"}, "content": "z"}},
        {"normalizer": ["NFC"]},
        {"version": "2.0"},
        {"surprise": 1},
    ],
)
def test_what_no_model_does_is_outside(change):
    assert not is_published(json.dumps(json.loads(fixture("t5-unigram")) | change))


def test_leaving_out_a_top_level_key_is_a_use():
    document = json.loads(fixture("t5-unigram"))
    del document["padding"]
    assert "file:padding=absent" in uses_of(json.dumps(document))
    assert not is_published(json.dumps(document))


def test_a_rule_on_an_untyped_model_has_only_the_families_that_leave_out_the_type():
    document = json.loads(fixture("t5-unigram"))
    document = dict.fromkeys(document) | {"version": "1.0", "added_tokens": []}
    document["model"] = {"unk_id": 0, "vocab": [["?", 0.0]], "byte_fallback": False}
    subject = Subject("inline", json.dumps(document), "1.0")
    facts = with_case(None, "type.model", subject, Case(id="untyped", text="a"))
    assert "T5" in facts.families
    assert "Llama 2" not in facts.families


@pytest.mark.parametrize(("profile", "is_kept_to"), [("published", True), ("all", False)])
def test_the_cases_and_the_generators_keep_to_the_profile(profile, is_kept_to):
    plan = Plan(Options(profile=profile, examples=30), 0, print)
    for units in (plan.fixed_work(), plan.search()):
        subjects = [batch.subject for unit in units for batch in unit.batches()]
        files = {subject.text for subject in subjects if subject.name in MADE_UP}
        assert len(files) > 3
        assert all(map(is_published, files)) == is_kept_to


def test_what_changes_the_ids_of_published_models_comes_first_and_leniency_last():
    encode, answer = Request("encode", text="a"), Outcome(value={})
    example = Example(model="fixture:t5-unigram", request=encode, expected=answer, actual=answer)

    def finding(impact, request=encode, **rest):
        texts = dict.fromkeys(["id", "target", "reference", "component", "field", "summary"], "")
        answers = {"expected": answer, "actual": answer, "tokenizer": "", "request": request}
        facts = {"status": "new", "stage": "model", "trigger": [], "count": 1, "impact": impact}
        return Finding(**texts, **answers, **facts, **rest)

    in_order = [
        finding("ordinary text", published=True, example=example),
        finding("loses text", published=True),
        finding("loses text", published=True, example=example, code_points=[0x890]),
        finding("loses text", Request("decode", ids=[]), published=True),
        finding("loses text"),
        finding("lenient"),
    ]
    assert all(rank(one) < rank(next_) for one, next_ in pairwise(in_order))
