"""A waived difference on a model is evidence only while a pin guards that model."""

import json
from pathlib import Path

import pytest

from tokparity import assert_agrees
from tokparity.core.compare import compare
from tokparity.core.errors import TokparityError
from tokparity.core.protocol import Outcome, Request
from tokparity.findings.difference import Account, Difference
from tokparity.findings.witness import Witness


def test_answers_that_cannot_be_pinned_guard_nothing(owner):
    arguments = owner.model("m", "guesses"), "--target", owner.runtime, *owner.corpus("a b")
    assert owner.run(*arguments).code == 1
    result = owner.run(*arguments, *owner.accept())
    assert (result.code, "cannot be pinned" in result.said) == (2, True)


def test_the_assertion_checks_the_pins_on_its_model(owner):
    owner.run(owner.model("m", "loses dollars"), "--target", owner.runtime, *owner.corpus("7$"))
    _, known = owner.accept()
    with pytest.raises(AssertionError, match="in pinned"):
        assert_agrees(
            owner.runtime, owner.model("m", "loses dollars", "loses sevens"), "$", known=[known]
        )


def test_the_assertion_takes_no_waived_answer_on_a_file_without_pins(owner):
    target = "py:tokparity.bench.planted:offsets_in_utf16_units"
    owner.run(owner.model("m"), "--target", target, *owner.corpus("😀"))
    _, known = owner.accept()
    assert_agrees(target, "m", "😀", known=[known])
    with pytest.raises(TokparityError, match="no pin guards this file"):
        assert_agrees(target, owner.model("other", fixture="t5-unigram"), "😀", known=[known])


def test_a_run_passes_on_its_list_where_an_answer_depends_on_the_one_before(owner):
    texts = "5$", "50% off", "plain", "seven", "10%", "more", "words"
    Path("mine.jsonl").write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    model = owner.model("m", "loses dollars", "remembers percent")
    arguments = model, "--target", owner.runtime, "--corpus", "mine.jsonl", "--seconds", 0
    assert owner.run(*arguments).code == 1
    assert owner.run(*arguments, *owner.accept()).code == 0


@pytest.mark.parametrize("sizes", [(70_000, 3, 4), (3, 70_000, 4)])
def test_a_huge_request_is_pinned_only_for_want_of_another(sizes):
    account = Account()
    for size in sizes:
        request = Request("decode", ids=(1,) * size)
        comparison = compare(request, Outcome(value={"text": "a"}), Outcome(value={"text": "b"}))
        account.add(Account.of([Difference(Witness("{}", request), comparison, "my/model")]))
        assert account.samples
    ((pinned,),) = (sample.requests for sample in account.samples)
    assert pinned.ids == (1, 1, 1)
