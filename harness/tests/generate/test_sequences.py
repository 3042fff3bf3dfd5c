"""The machine that draws the search's sequences, run on puretok and the reference directly."""

import json
from random import Random

import msgspec
import pytest
from hypothesis import HealthCheck, settings
from hypothesis.stateful import run_state_machine_as_test

from tokparity import bundle
from tokparity.core.protocol import EDITS
from tokparity.generate.sequences import Program, sequences_for
from tokparity.generate.text.hints import hints_of
from tokparity.targets.adapters import drop_in

SEEDED = settings(
    max_examples=25,
    stateful_step_count=8,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


class OnBothSides(Program):
    def __init__(self, tokenizer, module, name="Tokenizer"):
        super().__init__(hints_of(tokenizer), Random(0))
        self.sides = drop_in.Adapter("tokenizers", "Tokenizer"), drop_in.Adapter(module, name)
        for side in self.sides:
            side.load(tokenizer)

    def call(self, request):
        asked = msgspec.structs.replace(request, steps=tuple(self.calls))
        super().call(request)
        if asked.steps and (request.op not in EDITS or request.tokens):
            expected, actual = (answer(side, asked) for side in self.sides)
            assert expected in (actual, "panic")


def answer(side, request):
    try:
        return json.loads(json.dumps(side.answer(json.loads(msgspec.json.encode(request)))))
    except Exception:
        return "refusal"
    except BaseException as error:
        assert "stride" in str(error)  # one that fills the window
        return "panic"


def fixture(name):
    return (bundle.FIXTURES / f"{name}.json").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["byte-level-bpe", "llama-bpe"])
def test_puretok_goes_through_any_sequence_as_the_reference_does(name):
    run_state_machine_as_test(lambda: OnBothSides(fixture(name), "puretok"), settings=SEEDED)


def test_the_machine_fails_on_a_stale_cache():
    planted = "tokparity.bench.planted", "token_to_id_is_stale_after_adding"
    with pytest.raises(AssertionError):
        run_state_machine_as_test(
            lambda: OnBothSides(fixture("byte-level-bpe"), *planted),
            settings=settings(SEEDED, max_examples=200, phases=["generate"]),
        )


def test_a_seed_draws_the_same_sequence_and_each_request_goes_on_from_the_last():
    hints = hints_of(fixture("bert-wordpiece"))
    (sequence,) = sequences_for([hints], Random(3))
    assert [sequence] == sequences_for([hints], Random(3))
    assert len(sequence) > 3
    assert all(r.steps == sequence[-1].steps[: len(r.steps)] for r in sequence)
