"""The reference's adapter, and the rules for `py:` targets."""

import json

import pytest
import tokenizers

from tokparity.core.errors import TokparityError
from tokparity.core.protocol import CAPABILITIES, ENCODING_FIELDS, Outcome, Request

WRAPPER = """
    import tokenizers
    from tokenizers import decoders

    class Mine:
        def __init__(self, inner):
            self.inner = inner

        @staticmethod
        def from_str(text):
            return Mine(tokenizers.Tokenizer.from_str(text))

        def __getattr__(self, name):
            if name in HIDDEN:
                raise AttributeError(name)
            return getattr(self.inner, name)
"""


def encode(text, **options):
    return Request("encode", text=text, **options)


def kinds(outcomes):
    return [outcome.kind for outcome in outcomes]


def test_the_reference_offers_everything(reference):
    assert reference.handshake.capabilities | {"load"} == CAPABILITIES | {"fields"}
    assert reference.handshake.version == tokenizers.__version__


def test_every_field_is_what_the_library_gives(reference, bert):
    tokenizer = tokenizers.Tokenizer.from_str(bert)
    tokenizer.enable_truncation(7, stride=1)
    tokenizer.enable_padding(length=9, direction="left")
    encoding = tokenizer.encode("the quick brown fox", "é dog")

    def fields(encoding):
        value = {name: getattr(encoding, name) for name in ENCODING_FIELDS}
        return value | {"overflowing": [fields(window) for window in encoding.overflowing]}

    reference.load(bert)
    request = encode(
        "the quick brown fox",
        pair="é dog",
        truncation={"max_length": 7, "stride": 1},
        padding={"length": 9, "direction": "left"},
    )
    assert encoding.overflowing
    assert reference.ask([request]) == [Outcome(value=json.loads(json.dumps(fields(encoding))))]


def test_a_refusal_is_the_text_of_the_exception(reference):
    with pytest.raises(Exception, match="EOF") as raised:
        tokenizers.Tokenizer.from_str("{")
    assert reference.load("{") == Outcome("refusal", message=str(raised.value))


@pytest.mark.parametrize(
    "hidden", [(), ("truncation", "padding"), ("no_truncation", "no_padding")], ids=str
)
@pytest.mark.parametrize("own_limit", [None, 6])
def test_a_requests_settings_are_undone(start, write_module, bert, hidden, own_limit):
    tokenizer = tokenizers.Tokenizer.from_str(bert)
    if own_limit:
        tokenizer.enable_truncation(own_limit, direction="left")
    write_module(WRAPPER, f"HIDDEN = {hidden}")
    worker = start("py:mine:Mine")
    worker.load(tokenizer.to_str())
    text = "a b c d e f"
    changed, panicked, after = worker.ask(
        [
            encode(text, truncation={"max_length": 3}, padding={"length": 20}),
            encode(text, truncation={"max_length": 4, "stride": 2}),
            encode(text),
        ]
    )
    assert changed.value["attention_mask"] == [1] * 3 + [0] * 17
    assert panicked.kind == "panic"
    assert after.value["ids"] == tokenizer.encode(text).ids


def test_other_arguments_and_training_leave_no_trace(reference, bert):
    reference.load(bert)
    before, split, reloaded, trained, after = reference.ask(
        [
            encode("[MASK]"),
            encode("[MASK]", encode_special_tokens=True),
            encode("[MASK]", reloaded=True),
            Request("train", corpus=("zz",), trainer={"type": "WordPieceTrainer"}),
            encode("[MASK]"),
        ]
    )
    assert before == reloaded == after != split
    assert "zz" in trained.value["saved_1.0"]["model"]["vocab"]


def test_reloaded_asks_what_was_saved(start, write_module):
    write_module("""
        from types import SimpleNamespace
        class Mine(str):
            from_str = staticmethod(lambda text: Mine(text))
            encode = lambda self, text: SimpleNamespace(ids=[len(self)])
            to_str = lambda self: self + " "
    """)
    worker = start("py:mine:Mine")
    for source in ("{}", "{ }"):
        worker.load(source)
        answers = worker.ask([encode("", reloaded=True), encode("")])
        assert [answer.value["ids"] for answer in answers] == [[len(source) + 1], [len(source)]]


def test_a_wrapper_is_not_blamed_for_what_cannot_reach_it(start, write_module, bert):
    write_module(WRAPPER, "HIDDEN = ()")
    worker = start("py:mine:Mine")
    worker.load(bert)
    requests = [encode("[MASK]", encode_special_tokens=True), Request("decode_stream", ids=(5,))]
    assert kinds(worker.ask(requests)) == ["unsupported"] * 2


def test_ids_alone_are_enough(start_class):
    worker = start_class("pass")
    assert worker.ask([encode("abc")]) == [Outcome(value={"ids": [3]})]
    others = [
        encode("a", pair="b"),
        encode("a", add_special_tokens=False),
        encode(("a",), is_pretokenized=True),
        encode("a", encode_special_tokens=True),
        encode("a", truncation={"max_length": 1}),
        encode("a", padding={}),
        encode("a", reloaded=True),
        Request("encode_batch", inputs=(("a",),)),
        Request("train", corpus=(), trainer={"type": "BpeTrainer"}),
        *(Request(op, ids=(0,)) for op in ("decode", "decode_stream", "id_to_token")),
        *(Request(op, text="a") for op in ("token_to_id", "normalize", "pre_tokenize")),
        *(Request(op) for op in ("vocab", "vocab_size", "save")),
    ]
    assert set(kinds(worker.ask(others))) == {"unsupported"}


def test_a_type_error_of_its_own_is_a_refusal(start_class):
    worker = start_class("pass", "Mine.encode = lambda self, text, pair=None: len(text, wrong=1)")
    assert kinds(worker.ask([encode("a")])) == ["refusal"]
    worker = start_class("pass", "Mine.encode = lambda self, text, pair=None: text + 1")
    assert kinds(worker.ask([encode("a", pair="b")])) == ["refusal"]


@pytest.mark.parametrize("texts", [("bad", "good"), ("good", "bad")])
def test_a_field_that_raises_on_one_input_is_a_fault(start_class, texts):
    worker = start_class(
        "return Lazy(text)",
        """
        class Lazy(str):
            ids, word_ids = [1], None
            tokens = property(lambda self: 1 / 0)
            offsets = property(lambda self: [][0] if self == "bad" else [(0, 1)])
        """,
    )
    answers = dict(zip(texts, worker.ask([encode(text) for text in texts]), strict=True))
    assert answers["good"].value == {"ids": [1], "offsets": [[0, 1]]}
    assert answers["bad"].kind == "panic"
    assert ".offsets: IndexError" in answers["bad"].message


def test_ids_are_read_first(start_class):
    worker = start_class(
        "return Spy()",
        """
        class Spy(list):
            def __getattr__(self, name):
                self.append(name)
                return [len(self)] if name == "ids" else []
        """,
    )
    assert worker.ask([encode("a")])[0].value["ids"] == [1]


def test_odd_values_do_not_take_the_worker_down(start_class):
    worker = start_class("loop = []; loop.append(loop); return Encoding(ids=eval(text))")
    bad = ["[object()]", "[float('nan')]", r"['\ud800']", "None", "7", "'ab'", "loop", "exit(3)"]
    good = ["(1, 2)", "range(1, 3)", "__import__('array').array('I', [1, 2])"]
    answers = worker.ask([encode(text) for text in bad + good])
    assert kinds(answers[: len(bad)]) == ["panic"] * len(bad)
    assert answers[len(bad) :] == [Outcome(value={"ids": [1, 2]})] * len(good)


def test_the_harness_is_not_on_the_targets_module_path(start_class):
    worker = start_class("return Encoding(ids=[p for p in sys.path if 'tokparity/targets' in p])")
    assert worker.ask([encode("")])[0].value == {"ids": []}


def test_a_module_is_found_on_pythonpath(start, write_module, tmp_path, monkeypatch):
    write_module("__version__ = '7.1'\nclass Mine:\n    from_str = str")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.chdir(tmp_path.parent)
    assert start("py:mine:Mine").handshake.version == "7.1"


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("import absent", "on PYTHONPATH or in tokparity's environment."),
        ("print('noise', end=''); raise OSError('two\\nlines')", "OSError: two lines"),
        ("Other = 1", "has no attribute 'Mine'"),
        ("class Mine: pass", "needs a static method from_str(json_text), or from_folder(path)"),
    ],
)
def test_a_failed_import_says_why(start, write_module, source, reason):
    write_module(source)
    with pytest.raises(TokparityError, match="did not start") as raised:
        start("py:mine:Mine")
    assert str(raised.value).endswith(reason)
