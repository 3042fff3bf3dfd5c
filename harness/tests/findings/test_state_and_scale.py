"""A fault in a sequence of calls, or past a size, is reduced to what it needs and named for it."""

import json

import pytest
import tokenizers
from msgspec.structs import replace

from tokparity import bundle
from tokparity.bench.faults import FAULTS
from tokparity.core.batch import Batch, Subject
from tokparity.core.protocol import COPIES, Request
from tokparity.core.requests import describe_request
from tokparity.engine.checker import Checker
from tokparity.findings.comparer import Comparer
from tokparity.findings.difference import Difference
from tokparity.findings.gate import Gate
from tokparity.findings.long_input import is_long, parts_of
from tokparity.findings.symptom import SYMPTOMS
from tokparity.findings.waiver import Waiver
from tokparity.findings.witness import Witness
from tokparity.generate.search import Generated, first_units
from tokparity.generate.sweeps import thresholds
from tokparity.targets.registry import resolve
from tokparity.targets.worker import Worker

BERT = (bundle.FIXTURES / "bert-wordpiece.json").read_text(encoding="utf-8")
PROSE = Request("encode", text="The sleet fell on the lazy dog.")
BYTE_LEVEL = (bundle.FIXTURES / "byte-level-bpe.json").read_text(encoding="utf-8")
TWO_ALIKE = Request("encode", text="It was understood, and understool, there in the other thing.")
FIND = Request("token_to_id", text="sleet")
NOISE = (PROSE, Request("set_padding", padding={"length": 20}), Request("deepcopy"))
IGNORES_LSTRIP = """
import json
import tokenizers
from tokenizers import AddedToken

class Tokenizer:
    def __init__(self, text):
        file = json.loads(text)
        file["added_tokens"] = [token | {"lstrip": False} for token in file["added_tokens"]]
        self.inner = tokenizers.Tokenizer.from_str(json.dumps(file))
        self.encode = self.inner.encode

    from_str = classmethod(lambda cls, text: cls(text))

    def add_tokens(self, tokens):
        return self.inner.add_tokens([AddedToken(str(token), normalized=True) for token in tokens])
"""
WRAPPERS = """
import time
import tokenizers

class Plain:
    def __init__(self, text):
        self.inner = tokenizers.Tokenizer.from_str(text)
        self.encode, self.add_tokens = self.inner.encode, self.inner.add_tokens

    from_str = classmethod(lambda cls, text: cls(text))

class Racy(Plain):
    def __init__(self, text):
        self.inner = tokenizers.Tokenizer.from_str(text)

    def encode(self, text):
        self.text = text
        time.sleep(0.0002)
        return self.inner.encode(self.text)

class Stale(Plain):
    def token_to_id(self, token):
        return vars(self).setdefault(f"id of {token}", self.inner.token_to_id(token))
"""


def checked(folder, name, requests, source="cases"):
    (folder / "wrappers.py").write_text(WRAPPERS)
    with Checker(f"py:wrappers:{name}", "tokenizers") as checker:
        return checker.check(Batch(Subject("test", BERT), requests), source)


def findings(target, *requests, tokenizer=BERT):
    target = target if ":" in target else f"py:tokparity.bench.planted:{target}"
    with Checker(target, "tokenizers") as checker:
        return checker.check(Batch(Subject("test", tokenizer), requests)).findings


def after(*calls):
    return replace(calls[-1], steps=calls[:-1])


def test_a_sequence_is_reduced_to_the_calls_that_it_needs():
    add = Request("add_tokens", tokens=("hail", {"content": "sleet", "lstrip": True}))
    (finding,) = findings(
        "token_to_id_is_stale_after_adding", after(*NOISE, FIND, add, PROSE, FIND)
    )
    assert finding.id == "request.add_tokens.vocabulary-entries"
    assert describe_request(finding.request) == (
        'token_to_id("a", steps=[token_to_id("a"), add_tokens(["a"])])'
    )


def test_a_fault_that_a_file_shows_too_is_not_blamed_on_the_steps(folder):
    (folder / "mine.py").write_text(IGNORES_LSTRIP)
    add = Request("add_tokens", tokens=({"content": "sleet", "lstrip": True},))
    file = (bundle.FIXTURES / "byte-level-bpe.json").read_text(encoding="utf-8")
    (finding,) = findings("py:mine:Tokenizer", after(PROSE, add, PROSE), tokenizer=file)
    assert ("ignores `lstrip`" in finding.summary, finding.request.steps) == (True, ())


def test_a_race_that_spoils_most_answers_is_found(folder):
    request = replace(PROSE, meanwhile=(Request("encode", text="a"),))
    assert [f.id for f in checked(folder, "Racy", [request]).findings] == ["request.meanwhile.ids"]


def test_a_call_that_a_wrapper_lacks_is_unsupported_wherever_it_stands(folder):
    add = Request("add_tokens", tokens=("sleet",))
    requests = [
        after(Request("copy"), add, Request("swap"), PROSE),
        after(Request("vocab"), PROSE),
        replace(PROSE, meanwhile=(Request("decode", ids=(50,)),)),
    ]
    _, *comparisons = checked(folder, "Plain", requests).comparisons
    assert [comparison.verdict for comparison in comparisons] == ["unsupported"] * 3


def test_a_drawn_sequence_goes_on_without_the_calls_that_a_target_lacks(folder):
    unset, add = Request("unset", stage="decoder"), Request("add_tokens", tokens=("sleet",))
    calls = (PROSE, unset, FIND, Request("vocab"), add, FIND)
    requests = [after(*calls[:end]) for end in (3, 4, 5, 6)]
    (finding,) = checked(folder, "Stale", requests, "drawn").findings
    assert finding.id == "request.add_tokens.vocabulary-entries"


def test_steps_that_edit_nothing_are_earlier_requests():
    earlier = Request("encode", text="a", add_special_tokens=False)
    (finding,) = findings(
        "result_cache_ignores_add_special_tokens", after(earlier, Request("encode", text="a"))
    )
    assert finding.id == "earlier.requests.ids"


def test_a_cache_that_confuses_two_words_of_one_text_is_a_fault_of_state():
    (finding,) = findings("word_cache_keyed_by_prefix", TWO_ALIKE, tokenizer=BYTE_LEVEL)
    assert finding.id == "earlier.requests.ids"
    assert finding.history


@pytest.mark.parametrize(("second", "left"), [("", 0), ("+last_merge_dropped", 1)])
def test_a_waiver_of_state_covers_confused_words_and_no_fault_beside_them(reference, second, left):
    gate = Gate(waivers=(Waiver("earlier:requests", SYMPTOMS["ids"]),))
    spec = f"py:tokparity.bench.planted:word_cache_keyed_by_prefix{second}"
    with Worker(resolve(spec, print)) as target:
        comparer, witness = Comparer(target, reference), Witness(BYTE_LEVEL, TWO_ALIKE)
        (comparison,) = comparer.compare_all([witness])
        assert comparison.verdict == "differed"
        assert len(gate.sort(comparer, [Difference(witness, comparison, "test")]).rest) == left


@pytest.mark.parametrize(
    ("fault", "request_", "id_"),
    [
        (
            "prompt_repeated_in_first_chunk",
            Request("decode_stream", prompt=(200, 201), ids=(202, 203), groups=(2,)),
            "request.prompt.decoded-text",
        ),
        (
            "encodings_share_a_buffer",
            replace(PROSE, then=(FIND, Request("encode", text="a"))),
            "request.then.ids",
        ),
        (
            "char_to_token_ignores_the_sequence",
            replace(PROSE, pair="the dog", positions=9),
            "request.pair.char_to_token",
        ),
    ],
)
def test_a_call_is_named_for_the_argument_that_it_needs(fault, request_, id_):
    assert [finding.id for finding in findings(fault, request_)] == [id_]


def test_a_long_input_is_reduced_to_the_threshold():
    fault = FAULTS["a_match_ends_after_30000_characters"]
    request = Request("encode", text=f"b {'a' * thresholds.MANY} b", fields=("ids",))
    (finding,) = findings(fault.name, request, tokenizer=fault.reproducer.tokenizer)
    assert (finding.id, len(finding.request.text), finding.reduced) == (
        "input.long.ids",
        30_001,
        True,
    )


@pytest.mark.parametrize(
    "request_",
    [
        Request("encode", text="a" * 9000 + "z", pair="b" * 9000),
        Request("encode", text=("abc",) * 3000 + ("z",), is_pretokenized=True),
        Request("encode_batch", inputs=(("abc",),) * 3000 + (("z",),)),
    ],
)
def test_a_long_request_is_cut_into_short_ones_that_have_its_end(request_):
    parts = parts_of(request_, 8)
    assert (is_long(request_), len(parts), any(map(is_long, parts))) == (True, 8, False)
    assert "z" in repr(parts[0])


def test_the_probes_cross_each_kind_of_threshold():
    batches = [batch for unit in thresholds.threshold_probes("1.0") for batch in unit.batches()]
    files = [json.loads(batch.subject.text) for batch in batches]
    asked = [request for batch in batches for request in batch.requests]
    texts = [request.text for request in asked if isinstance(request.text, str)]
    assert max(map(len, texts)) > 2**20
    assert max(len(word) for text in texts for word in text.split()) > 2**16
    assert max(len(set(text.split())) for text in texts) > 2**16
    assert max(len(file["model"].get("merges", ())) for file in files) > 2**16
    assert max(len(file["added_tokens"]) for file in files) > 2**10
    assert max(len(r.ids) for r in asked if r.op == "decode_stream") > 2**12
    assert max(len(batch.requests) for batch in batches) > 10_000


def test_the_probes_ask_for_a_very_long_token_of_each_model():
    longest = {}
    for batch in (b for unit in thresholds.threshold_probes("1.0") for b in unit.batches()):
        if any(r.op == "token_to_id" and len(r.text) > 2**10 for r in batch.requests):
            tokenizer = tokenizers.Tokenizer.from_str(batch.subject.text)
            texts = [r.text for r in batch.requests if r.op == "encode" and "a" in r.text]
            tokens = [token for text in texts for token in tokenizer.encode(text).tokens]
            longest[type(tokenizer.model).__name__] = max(map(len, tokens))
    assert longest == {"BPE": 2**10, "Unigram": 2**10, "WordPiece": 2**10}


def test_a_large_batch_is_not_in_order_of_length():
    for request in (r for r in thresholds.many_rows("") if r.inputs):
        lengths = [len(text) for (text,) in request.inputs]
        assert sorted(lengths) != lengths != sorted(lengths, reverse=True)


def test_most_generated_files_are_asked_again_on_a_copy():
    batches = list(Generated("0", "1.0", 18).batches())
    copies = [{r.steps[0].op for r in batch.requests if r.steps} & {*COPIES} for batch in batches]
    assert sum(map(bool, copies)) >= 9
    assert set().union(*copies) == {*COPIES}


def test_threads_decode_a_special_token_with_and_without_skipping_it():
    (unit,) = first_units([lambda: Subject("bert", BERT)], 0)
    tokenizer = tokenizers.Tokenizer.from_str(BERT)
    assert any(
        tokenizer.decode(r.ids, r.skip_special_tokens)
        != tokenizer.decode(r.ids, other.skip_special_tokens)
        for batch in unit.batches()
        for r in batch.requests
        for other in r.meanwhile or ()
        if r.op == other.op == "decode" and r.ids == other.ids
    )


def test_the_sizes_are_crossed_in_format_2_too():
    batches = [batch for unit in thresholds.threshold_probes("2.0") for batch in unit.batches()]
    assert {batch.subject.format for batch in batches} == {"2.0"}


def test_a_long_text_is_not_asked_again_for_each_waiver_that_might_count_it(monkeypatch):
    fault = "py:tokparity.bench.planted:null_strip_accents_taken_for_false"
    needed, gate = "normalizer:BertNormalizer", Gate()
    for scope in (needed, "post_processor:TemplateProcessing", "decoder:*"):
        gate = gate.plus(Waiver(scope, SYMPTOMS["ids"]))
    witness = Witness(BERT, Request("encode", text="café " * 2000))
    with (
        Worker(resolve(fault, print), 30) as target,
        Worker(resolve("tokenizers", print), 30) as reference,
    ):
        comparer, asked, ask = Comparer(target, reference), [], Comparer.compare
        difference = Difference(witness, comparer.replay(witness), "test")

        def counting(self, file, requests):
            asked.extend(requests)
            return ask(self, file, requests)

        monkeypatch.setattr(Comparer, "compare", counting)
        ((waiver, _),) = gate.sort(comparer, [difference]).accounted
    assert waiver.scope == needed
    assert asked.count(witness.request) == 1
