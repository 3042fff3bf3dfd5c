"""The trainers' interface. `harness/tests/test_trainer_parity.py` compares their results."""

import json
import pickle
import sys

import pytest

from puretok import AddedToken, PuretokError, Tokenizer, models, pre_tokenizers
from puretok.trainers import BpeTrainer, UnigramTrainer, WordLevelTrainer, WordPieceTrainer


def trained(model, trainer, corpus=("low lower lowest",)):
    tokenizer = Tokenizer(model)
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    tokenizer.train_from_iterator(corpus, trainer)
    return tokenizer


@pytest.mark.parametrize("model", [models.BPE, models.WordLevel, models.WordPiece])
def test_each_model_has_a_default_trainer_and_is_trained_in_place(model):
    student = model()
    tokenizer = trained(student, None, ["low", ["lower", "lowest"]])
    assert tokenizer.encode("lowest low").tokens == ["lowest", "low"]
    assert student.token_to_id("lower") is not None


def test_the_order_of_the_corpus_does_not_matter():
    words = ["abc", "cba", "bca", "xyz", "zyx"]
    trainer = WordPieceTrainer(vocab_size=14, limit_alphabet=4, end_of_word_suffix="$")
    one, other = (trained(models.WordPiece(), trainer, c).to_str() for c in (words, words[::-1]))
    assert one == other


def test_a_limited_alphabet_keeps_the_initial_then_the_commonest_then_the_lowest():
    trainer = BpeTrainer(vocab_size=0, limit_alphabet=3, initial_alphabet=["zebra", ""])
    assert trained(models.BPE(), trainer, ["dd c b"]).get_vocab() == {"b": 0, "d": 1, "z": 2}


def test_a_format_2_tokenizer_trains_on_its_own_words():
    model = {"type": "BPE", "vocab": {}, "merges": [], "byte_level": True}
    tokenizer = Tokenizer.from_str(json.dumps({"version": "2.0", "model": model}))
    tokenizer.train_from_iterator([" é"])
    assert Tokenizer.from_str(tokenizer.to_str()).encode(" é").tokens == ["ĠÃ©"]


def test_files_are_cut_only_after_line_feeds(tmp_path):
    (tmp_path / "corpus").write_bytes(b"a\r\nb\rc\n\nd")
    tokenizer = Tokenizer(models.WordLevel())
    tokenizer.train([tmp_path / "corpus"])
    assert tokenizer.get_vocab() == {"\n": 0, "a\r\n": 1, "b\rc\n": 2, "d": 3}


def test_a_bad_corpus_leaves_the_tokenizer_as_it_was(tmp_path):
    (tmp_path / "corpus").write_bytes(b"fine\n\xff\n")
    tokenizer = trained(models.BPE(), None)
    before = tokenizer.to_str()
    with pytest.raises(PuretokError, match=r"line 2 of .*corpus is not UTF-8"):
        tokenizer.train([tmp_path / "corpus"])
    with pytest.raises(TypeError, match="a list of files"):
        tokenizer.train(str(tmp_path / "corpus"))
    with pytest.raises(TypeError, match="expected a str"):
        tokenizer.train_from_iterator(["fine", [1]])
    assert tokenizer.to_str() == before


@pytest.mark.parametrize(
    ("model", "trainer", "error", "message"),
    [
        (models.BPE(), WordLevelTrainer(), PuretokError, "use a BpeTrainer"),
        (models.Unigram(), BpeTrainer(), PuretokError, "use a UnigramTrainer"),
        (models.Unigram(), UnigramTrainer(vocab_size=6), PuretokError, "has 7 characters"),
        (models.BPE(), "BpeTrainer", TypeError, "expected a puretok trainer"),
    ],
)
def test_a_trainer_must_suit_the_model(model, trainer, error, message):
    with pytest.raises(error, match=message):
        trained(model, trainer)


def test_options_are_checked_edited_and_pickled():
    trainer = BpeTrainer(special_tokens=["<s>", AddedToken("<m>", lstrip=True)])
    trainer.vocab_size = 9
    copy = pickle.loads(pickle.dumps(trainer))
    assert copy.special_tokens[1] == AddedToken("<m>", lstrip=True, special=True)
    assert json.loads(copy.__getstate__())["special_tokens"][0]["content"] == "<s>"
    assert (trained(models.BPE(), copy).get_vocab_size(), copy.get_word_count()) == (9, 3)
    with pytest.raises(TypeError, match="a list of special tokens"):
        trainer.special_tokens = "<s>"
    with pytest.raises(OverflowError):
        BpeTrainer(vocab_size=-1)
    with pytest.warns(UserWarning, match="ignores the option 'unk_token'"):
        WordPieceTrainer(unk_token="?")


@pytest.mark.parametrize(
    ("options", "terminal", "shown"),
    [
        ({}, True, True),
        ({}, False, False),
        ({"show_progress": False}, True, False),
        ({"progress_format": "silent"}, True, False),
    ],
)
def test_the_bar_is_drawn_only_on_a_terminal(options, terminal, shown, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    trained(models.BPE(), BpeTrainer(**options))
    output = capsys.readouterr()
    assert (output.out, bool(output.err), "#] 6/6" in output.err) == ("", shown, shown)


def test_progress_can_be_json(capsys):
    trained(models.BPE(), BpeTrainer(progress_format="json"))
    lines = list(map(json.loads, capsys.readouterr().err.splitlines()))
    assert lines[-1] == {"stage": "Compute merges", "current": 6, "total": 6}
