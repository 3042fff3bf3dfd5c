"""From a messy input to a minimal witness and a named cause, on planted faults."""

import json

import pytest

from tokparity import bundle
from tokparity.core.batch import Batch, Subject
from tokparity.core.protocol import Request
from tokparity.deviations.deviation import Deviation
from tokparity.deviations.switches import SWITCHES
from tokparity.engine.checker import Checker
from tokparity.engine.options import Options
from tokparity.engine.run import run
from tokparity.findings.comparer import Comparer
from tokparity.findings.diagnosis.claims import Score, best_of
from tokparity.findings.diagnosis.condition import condition_of
from tokparity.findings.difference import Difference, on_small_file
from tokparity.findings.witness import Witness
from tokparity.targets.registry import resolve
from tokparity.targets.worker import Worker

BERT = (bundle.FIXTURES / "bert-wordpiece.json").read_text(encoding="utf-8")
T5 = (bundle.FIXTURES / "t5-unigram.json").read_text(encoding="utf-8")
PROSE = "The quick brown fox, having jumped, {} over the lazy dog."
PICKY = """
import tokenizers

class Tokenizer:
    def from_str(text):
        tokenizer = tokenizers.Tokenizer.from_str(text)
        if hasattr(tokenizer.normalizer, "lowercase"):
            tokenizer.normalizer.lowercase = False
        if not tokenizer.get_added_tokens_decoder():
            raise ValueError("it needs an added token")
        return tokenizer
"""
BYTEWISE = """
from tokenizers import Tokenizer as Right, models, pre_tokenizers

class Tokenizer:
    def from_str(text):
        tokenizer = Right.from_str(text)
        if isinstance(tokenizer.model, models.BPE) and not tokenizer.pre_tokenizer:
            tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(False, use_regex=False)
        return tokenizer
"""
GLUED = """
import tokenizers

class Tokenizer:
    def from_str(text):
        tokenizer = tokenizers.Tokenizer.from_str(text)
        tokenizer.decoder = tokenizer.decoder or tokenizers.decoders.Fuse()
        return tokenizer
"""
SLUGGISH = """
import time
import tokenizers

class Tokenizer:
    def from_str(text):
        tokenizer = Tokenizer()
        tokenizer.right = tokenizers.Tokenizer.from_str(text)
        return tokenizer

    def encode(self, text):
        time.sleep(min(len(text), 2) ** 4 * 0.6)
        return self.right.encode(text + " a" * bool(text))
"""


def findings(faults, tokenizer, *texts):
    requests = [Request("encode", text=text) for text in texts]
    with Checker(f"py:tokparity.bench.planted:{faults}", "tokenizers") as checker:
        return checker.check(Batch(Subject("test", tokenizer), requests)).findings


def edited(tokenizer, **parts):
    return json.dumps(json.loads(tokenizer) | parts)


def test_tokenizer_and_text_shrink_together():
    (finding,) = findings("closing_special_token_missing", T5, PROSE, "Another text.")
    assert (finding.stage, finding.component, finding.count) == (
        "post_processor",
        "TemplateProcessing",
        2,
    )
    assert finding.trigger == ["post_processor:TemplateProcessing"]
    assert len(finding.request.text) <= 1
    assert len(finding.tokenizer) < 700
    assert finding.confirmed


def test_the_id_does_not_depend_on_the_witness():
    whitespace = {"type": "WhitespaceSplit"}
    (one,) = findings(
        "vertical_tab_is_no_space", edited(BERT, normalizer=None, pre_tokenizer=whitespace), "a\vb"
    )
    (other,) = findings(
        "vertical_tab_is_no_space",
        edited(T5, normalizer=None, pre_tokenizer=whitespace),
        PROSE.format("é\v中"),
    )
    assert one.id == other.id
    assert (one.trigger, "\v" in one.request.text) == (["pre_tokenizer:WhitespaceSplit"], True)


def test_a_common_fault_does_not_hide_a_rare_one_on_the_same_input():
    tokenizer = edited(BERT, normalizer=None, pre_tokenizer={"type": "WhitespaceSplit"})
    found = findings(
        "closing_special_token_missing+vertical_tab_is_no_space", tokenizer, "a", "the\vthe"
    )
    assert sorted(finding.stage for finding in found) == ["post_processor", "pre_tokenizer"]


def test_a_difference_in_unicode_data_is_one_finding_with_its_range():
    texts = (PROSE.format(f"a{chr(code)}a") for code in (0x2B820, 0x2B855, 0x2B900))
    (finding,) = findings("bert_cjk_range_starts_early", BERT, *texts)
    assert finding.code_points == ["U+2B820..U+2B91F"]
    assert "normalizer:BertNormalizer.handle_chinese_chars=true" in finding.trigger
    assert finding.count == 3


def test_a_difference_that_needs_an_earlier_request_is_reported_with_it():
    text = PROSE.format("sleeps")
    requests = [
        Request("encode", text="unrelated"),
        Request("encode", text=text),
        Request("encode", text=text, add_special_tokens=False),
    ]
    target = "py:tokparity.bench.planted:result_cache_ignores_add_special_tokens"
    with Checker(target, "tokenizers") as checker:
        (finding,) = checker.check(Batch(Subject("test", BERT), requests)).findings
    assert finding.acceptance.waiver == "earlier:requests"
    assert [earlier.text for earlier in finding.history] == [finding.request.text]
    assert finding.confirmed


def test_text_that_the_reference_duplicates_gives_no_verdict():
    steps = [{"type": "Prepend", "prepend": ""}, {"type": "Lowercase"}]
    tokenizer = edited(T5, normalizer={"type": "Sequence", "normalizers": steps})
    with Checker("puretok", "tokenizers") as checker:
        checked = checker.check(Batch(Subject("test", tokenizer), [Request("encode", text="Ab")]))
    assert checked.comparisons[1].verdict == "no_verdict"
    assert checked.findings == []


def test_a_wrong_default_does_not_explain_the_faults_of_decoders(tmp_path, monkeypatch):
    (tmp_path / "glued.py").write_text(GLUED)
    monkeypatch.chdir(tmp_path)
    batch = Batch(Subject("test", edited(BERT, decoder=None)), [Request("decode", ids=(50, 51))])
    with Checker("py:glued:Tokenizer", "tokenizers") as checker:
        (finding,) = checker.check(batch).findings
    assert finding.acceptance.waiver == "decoder:none"
    assert "a file without a decoder" in finding.summary


def test_a_fault_that_needs_an_unmerged_entry_says_so():
    model = {"type": "BPE", "ignore_merges": True, "vocab": {"a": 0, "aa": 1}, "merges": []}
    (finding,) = findings("ignore_merges_ignored", json.dumps({"model": model}), "aa")
    assert "model:BPE.vocab=unmerged" in finding.trigger


def test_a_wrong_answer_does_not_confirm_a_hang(tmp_path, monkeypatch):
    """One letter is too slow for the short timeout of a reduction, but not for the run's."""
    (tmp_path / "sluggish.py").write_text(SLUGGISH)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tokparity.findings.investigation._SECONDS_PER_REDUCTION", 0)
    file = json.dumps({"model": {"type": "WordLevel", "vocab": {"a": 0}, "unk_token": "a"}})
    with Checker("py:sluggish:Tokenizer", "tokenizers") as checker:
        checker.comparer.target.timeout = 1
        batch = Batch(Subject("test", file), [Request("encode", text="aa")])
        (finding,) = checker.check(batch).findings
    assert finding.actual.kind == "timeout"


def test_what_a_target_needs_to_load_a_file_is_not_blamed(tmp_path, monkeypatch):
    (tmp_path / "picky.py").write_text(PICKY)
    monkeypatch.chdir(tmp_path)
    batch = Batch(Subject("test", BERT), [Request("encode", text="the [MASK] THE")])
    with Checker("py:picky:Tokenizer", "tokenizers") as checker:
        (finding,) = checker.check(batch).findings
    assert json.loads(finding.tokenizer)["added_tokens"]
    assert (finding.stage, "added_tokens" in finding.trigger) == ("normalizer", False)


def test_differences_on_a_large_file_are_sifted_on_a_cut_of_it():
    document = json.loads(BERT)
    vocab = document["model"]["vocab"]
    vocab |= {f"filler{n}": len(vocab) + n for n in range(20_000)}
    vocab["[SEP]"], vocab["filler9"] = vocab["filler9"], vocab["[SEP]"]
    document["post_processor"]["special_tokens"]["[SEP]"]["ids"] = [vocab["[SEP]"]]
    large, request = json.dumps(document), Request("encode", text="filler19999 the")
    target = "py:tokparity.bench.planted:closing_special_token_missing"
    with Checker(target, "tokenizers") as checker:
        _, comparison = checker.comparer.compare(large, [request])
        (moved,) = on_small_file(
            checker.comparer, [Difference(Witness(large, request), comparison, "")]
        )
    assert len(moved.witness.tokenizer) < len(large) / 20
    assert moved.comparison.verdict == "differed"
    cut_vocab = json.loads(moved.witness.tokenizer)["model"]["vocab"]
    assert moved.comparison.expected.value["ids"][-1] == cut_vocab["[SEP]"]
    assert moved.comparison.expected.value["tokens"] == comparison.expected.value["tokens"]


def test_an_option_that_is_left_out_counts_as_its_default():
    old = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": True}
    text = (bundle.FIXTURES / "byte-level-bpe.json").read_text(encoding="utf-8")
    (finding,) = findings("contractions_ignore_case", edited(text, pre_tokenizer=old), "IT'Sthe")
    assert "pre_tokenizer:ByteLevel.use_regex=true" in finding.trigger
    assert finding.count == 1


def test_taking_any_file_for_byte_level_says_nothing_of_those_that_are(tmp_path, monkeypatch):
    (tmp_path / "bytewise.py").write_text(BYTEWISE)
    monkeypatch.chdir(tmp_path)
    model = {"type": "BPE", "unk_token": "?", "vocab": {"?": 0}, "merges": []}
    batch = Batch(Subject("test", json.dumps({"model": model})), [Request("encode", text="中")])
    with Checker("py:bytewise:Tokenizer", "tokenizers") as checker:
        (finding,) = checker.check(batch).findings
    assert (finding.reduced, finding.acceptance.waiver) == (True, "model:BPE.vocab=partial")


def own_findings(folder, source, tokenizer, *requests):
    (folder / "own.py").write_text(source)
    with Checker("py:own:Tokenizer", "tokenizers") as checker:
        return checker.check(Batch(Subject("test", tokenizer), requests)).findings


def test_a_summary_gives_a_component_as_an_example_where_a_sibling_does_the_same(folder):
    source = """
import tokenizers

class Tokenizer:
    def __init__(self, inner): self.inner = inner
    def from_str(text): return Tokenizer(tokenizers.Tokenizer.from_str(text))
    def encode(self, text):
        lowers = self.inner.normalizer and self.inner.normalizer.normalize_str("A") == "a"
        return self.inner.encode(text.replace("Q", "k") if lowers else text)
"""
    tokenizer = edited(BERT, normalizer={"type": "Lowercase"})
    (finding,) = own_findings(folder, source, tokenizer, Request("encode", text="a Quick fox"))
    assert finding.id == "normalizer.Lowercase.ids"
    assert finding.summary.endswith("gives other ids with some normalizers, such as Lowercase.")


def test_a_crash_on_an_empty_vocabulary_is_not_put_down_to_the_type_of_model(folder):
    source = """
import json, tokenizers

class Tokenizer:
    def from_str(text):
        if not json.loads(text)["model"]["vocab"]:
            raise SystemExit(1)
        return tokenizers.Tokenizer.from_str(text)
"""
    tokenizer = json.dumps({"model": {"type": "WordLevel", "vocab": {}, "unk_token": "?"}})
    (finding,) = own_findings(folder, source, tokenizer)
    assert finding.summary.endswith("panics in loading with an empty vocabulary.")


def test_a_sibling_is_tried_with_the_data_of_the_component_that_it_replaces(folder):
    source = """
import tokenizers, types

class Tokenizer:
    def __init__(self, inner): self.inner = inner
    def from_str(text): return Tokenizer(tokenizers.Tokenizer.from_str(text))
    def encode(self, text):
        frames = type(self.inner.post_processor).__name__ in ("BertProcessing", "RobertaProcessing")
        return types.SimpleNamespace(ids=self.inner.encode(text).ids[frames:])
"""
    framing = {"type": "BertProcessing", "cls": ["[CLS]", 2], "sep": ["[SEP]", 3]}
    tokenizer = edited(BERT, post_processor=framing)
    (finding,) = own_findings(folder, source, tokenizer, Request("encode", text="a"))
    assert finding.summary.endswith("with some post-processors, such as BertProcessing.")


def test_a_template_is_only_an_example_where_other_frames_are_lost_too(folder):
    source = """
import tokenizers, types

class Tokenizer:
    def __init__(self, inner): self.inner = inner
    def from_str(text): return Tokenizer(tokenizers.Tokenizer.from_str(text))
    def encode(self, text):
        frames = self.inner.num_special_tokens_to_add(False) > 0
        return types.SimpleNamespace(ids=self.inner.encode(text).ids + [0] * frames)
"""
    (finding,) = own_findings(folder, source, BERT, Request("encode", text="a"))
    assert finding.summary.endswith("with some post-processors, such as TemplateProcessing.")


@pytest.mark.parametrize(("answer", "named"), [("wrong", "any"), ("aa", "decoder:CTC")])
def test_a_scope_is_not_named_if_the_answer_is_as_wrong_without_it(
    folder, reference, answer, named
):
    source = f"""
class Tokenizer:
    def from_str(text): return Tokenizer()
    def encode(self, text): raise NotImplementedError
    def decode(self, ids): return {answer!r}
"""
    (folder / "own.py").write_text(source)
    model = {"type": "WordLevel", "vocab": {"?": 0, "a": 1}, "unk_token": "?"}
    ctc = {"type": "CTC", "pad_token": "_", "word_delimiter_token": "|", "cleanup": False}
    witness = Witness(json.dumps({"model": model, "decoder": ctc}), Request("decode", ids=(1, 1)))
    with Worker(resolve("py:own:Tokenizer", print)) as target:
        comparer = Comparer(target, reference)
        (seen,) = comparer.compare_all([witness])
        assert condition_of(comparer, witness, seen, "decoder:CTC").scope == named


DEAF = """
import tokenizers

class Tokenizer:
    def from_str(text):
        tokenizer = tokenizers.Tokenizer.from_str(text)
        if tokenizer.decoder:
            tokenizer.decoder = tokenizers.decoders.{}
        return tokenizer
"""


def test_a_component_that_the_target_cannot_tell_from_a_sibling_is_only_an_example(folder):
    # No one edit predicts this target, and on the one id of the witness no sibling differs.
    source = DEAF.format("Replace('x', 'y')")
    model = {"type": "WordLevel", "vocab": {"?": 0, "<0x41>": 1}, "unk_token": "?"}
    tokenizer = json.dumps({"model": model, "decoder": {"type": "ByteFallback"}})
    (finding,) = own_findings(folder, source, tokenizer, Request("decode", ids=(1,)))
    assert finding.summary.endswith("with some decoders, such as ByteFallback.")


FUSES = """
import json, tokenizers

def fused(part):
    is_mistaken = part.get("type") in ("CTC", "WordPiece") and "vocab" not in part
    return {"type": "Fuse"} if is_mistaken else part

class Tokenizer:
    def from_str(text):
        tokenizers.Tokenizer.from_str(text)
        return tokenizers.Tokenizer.from_str(json.dumps(json.loads(text, object_hook=fused)))
"""


def test_components_that_are_taken_for_the_same_one_are_one_finding_and_only_examples(folder):
    (folder / "own.py").write_text(FUSES)
    rules = ["ctc", "wordpiece-decoder"]
    report = run(Options(targets=["py:own:Tokenizer"], rules=rules, seconds=0, seed=0))
    (finding,) = [f for f in report.findings if f.deviation]
    assert {each.summary.partition(" ")[2] for each in finding.apart()} == {
        f"treats some decoders, such as {type_}, as `Fuse` in decoding."
        for type_ in ("CTC", "WordPiece")
    }


def test_a_witness_that_needs_two_stages_names_both_as_an_example(folder):
    source = """
import tokenizers

class Tokenizer:
    def __init__(self, inner): self.inner = inner
    def from_str(text): return Tokenizer(tokenizers.Tokenizer.from_str(text))
    def encode(self, text):
        kinds = type(self.inner.normalizer).__name__, type(self.inner.pre_tokenizer).__name__
        return self.inner.encode(text + " 1" * (kinds == ("NFC", "Digits")))
"""
    digits = {"type": "Digits", "individual_digits": False}
    tokenizer = edited(BERT, normalizer={"type": "NFC"}, pre_tokenizer=digits)
    (finding,) = own_findings(folder, source, tokenizer, Request("encode", text="a fox"))
    assert "on some files, such as one with the " in finding.summary
    assert "the NFC normalizer" in finding.summary
    assert "the Digits pre-tokenizer" in finding.summary


def test_a_second_stage_is_not_named_if_the_answer_is_as_wrong_without_it(reference):
    file = edited(BERT, normalizer={"type": "NFC"}, pre_tokenizer={"type": "WhitespaceSplit"})
    witness = Witness(file, Request("encode", text="fox\x0bfox"))
    with Worker(resolve("py:tokparity.bench.planted:vertical_tab_is_no_space", print)) as target:
        comparer, scope = Comparer(target, reference), "pre_tokenizer:WhitespaceSplit"
        seen = comparer.replay(witness)
        assert seen.verdict == "differed"
        assert not condition_of(comparer, witness, seen, scope, ["normalizer:NFC"]).beside


def test_a_pre_tokenizer_is_not_kept_for_the_letters_of_its_vocabulary(folder):
    source = """
import json, tokenizers

class Tokenizer:
    def from_str(text):
        file = json.loads(text)
        if file["model"]["type"] != "BPE" or file["model"].get("unk_token"):
            raise ValueError("only BPE, and no unknown token")
        return tokenizers.Tokenizer.from_str(json.dumps(file | {"normalizer": None}))
"""
    tokenizer = (bundle.FIXTURES / "byte-level-bpe.json").read_text(encoding="utf-8")
    tokenizer = edited(tokenizer, normalizer={"type": "NFC"})
    (finding,) = own_findings(folder, source, tokenizer, Request("encode", text="\u0301\u0325"))
    assert not json.loads(finding.tokenizer).get("pre_tokenizer")


def test_a_summary_leaves_out_what_only_lets_the_file_load(folder):
    source = """
import json, tokenizers

class Tokenizer:
    def from_str(text):
        if not json.loads(text).get("added_tokens"):
            raise ValueError("no added tokens")
        return Tokenizer()
    def encode(self, text):
        raise SystemExit(1)
"""
    (finding,) = own_findings(folder, source, BERT, Request("encode", text="a"))
    assert "added" not in finding.summary


def test_a_death_on_any_two_steps_is_one_finding_and_hides_none_on_one_step(folder):
    (folder / "own.py").write_text("""
import json, tokenizers

class Tokenizer:
    def from_str(text):
        decoder = json.loads(text).get("decoder") or {}
        if len(decoder.get("decoders", ())) > 1 or '"CTC"' in text:
            raise SystemExit(1)
        return tokenizers.Tokenizer.from_str(text)
""")
    fuse, fallback = {"type": "Fuse"}, {"type": "ByteFallback"}
    ctc = {"type": "CTC", "pad_token": "_", "word_delimiter_token": "|", "cleanup": False}
    with Checker("py:own:Tokenizer", "tokenizers") as checker:
        for steps in ([fuse, fuse], [fallback, fallback], [fuse, ctc]):
            tokenizer = edited(BERT, decoder={"type": "Sequence", "decoders": steps})
            checker.check(Batch(Subject("test", tokenizer), []))
        scopes = [finding.acceptance.waiver for finding in checker.findings]
    assert scopes == ["decoder:Sequence", "decoder:CTC"]


def test_a_crash_on_a_long_token_is_not_put_down_to_the_decoder(folder):
    source = """
import tokenizers

class Tokenizer:
    def __init__(self, inner): self.inner = inner
    def from_str(text): return Tokenizer(tokenizers.Tokenizer.from_str(text))
    def encode(self, text): return self.inner.encode(text)
    def decode(self, ids):
        if len(text := self.inner.decode(ids)) > 64 * len(ids):
            raise SystemExit(1)
        return text
"""
    model = {"type": "WordLevel", "vocab": {"?": 0, "=" * 70: 1}, "unk_token": "?"}
    tokenizer = json.dumps({"model": model, "decoder": {"type": "Fuse"}})
    (finding,) = own_findings(folder, source, tokenizer, Request("decode", ids=(1,)))
    assert finding.summary.endswith("panics in decoding with a long word.")


def test_a_score_names_the_versions_of_unicode_that_predict_as_much():
    scores = {
        Deviation(SWITCHES[name]): Score(predicted, 9, 50)
        for name, predicted in [
            ("unicode-18-controls", 9),
            ("unicode-17-controls", 9),
            ("unicode-13-controls", 8),
            ("unicode-18-accents", 9),
        ]
    }
    best, score = best_of(scores)
    assert best.id == "unicode-18-controls"
    assert str(score).endswith("agreements. Just as good: unicode-17-controls.")


def test_a_cache_that_outlives_a_load_keeps_its_history_and_is_blamed_on_no_option(folder):
    source = """
import tokenizers

CACHE = {}

class Tokenizer:
    def __init__(self, inner): self.inner = inner
    def from_str(text): return Tokenizer(tokenizers.Tokenizer.from_str(text))
    def encode(self, text, add_special_tokens=True):
        encoding = self.inner.encode(text, add_special_tokens=add_special_tokens)
        return CACHE.setdefault(text, encoding)
"""
    requests = Request("encode", text="a"), Request("encode", text="a", add_special_tokens=False)
    (finding,) = own_findings(folder, source, BERT, *requests)
    assert (finding.acceptance.waiver, len(finding.history)) == ("earlier:requests", 1)
    assert finding.confirmed


ONLY_BERT = """\
import json, types, tokenizers

class Tokenizer:
    @classmethod
    def from_str(cls, text):
        self, file = cls(), json.loads(text)
        if not (file.get("decoder") and file.get("post_processor")):
            raise NotImplementedError
        self.inner = tokenizers.Tokenizer.from_str(text)
        return self

    def encode(self, text):
        ids = self.inner.encode(text.replace("$", ""), add_special_tokens=False).ids
        first, last = map(self.inner.token_to_id, ("[CLS]", "[SEP]"))
        return types.SimpleNamespace(ids=[first or 0, *ids, last or 0])
"""


def test_a_reduction_does_not_slide_into_what_the_target_takes_for_granted(tmp_path, monkeypatch):
    (tmp_path / "only_bert.py").write_text(ONLY_BERT)
    monkeypatch.chdir(tmp_path)
    batch = Batch(Subject("test", BERT), [Request("encode", text="for 5$")])
    with Checker("py:only_bert:Tokenizer", "tokenizers") as checker:
        (finding,) = checker.check(batch).findings
    assert finding.request.text == "$"
    assert finding.stage != "decoder"
