"""Workers that load a model from its path: a `from_folder` class, and the shipped runtimes."""

import json
import shutil

import pytest

from tokparity.bundle import FIXTURES
from tokparity.core.batch import Subject
from tokparity.targets.checkup import examine
from tokparity.targets.models import Models
from tokparity.targets.process import Process
from tokparity.targets.registry import is_installed, resolve
from tokparity.targets.shipped import RUNTIMES

FROM_FOLDER = """
    import tokenizers

    class Mine:
        @staticmethod
        def from_folder(path):
            return tokenizers.Tokenizer.from_file(f"{path}/tokenizer.json")
"""
TRUNCATION = {"direction": "Right", "max_length": 4, "strategy": "LongestFirst", "stride": 0}


def require_installed(spec):
    if spec in RUNTIMES and not is_installed(spec):
        pytest.skip(f"slow to install: run `tokparity targets check {spec}` first")


class Conversation:
    def __init__(self, spec):
        self.process = Process(resolve(spec, print))
        self.handshake = json.loads(self.process.exchange(b"", 120))

    def __call__(self, op, **arguments):
        line = json.dumps([{"op": op, **arguments}], default=str).encode() + b"\n"
        (outcome,) = json.loads(self.process.exchange(line, 120))
        return outcome.get("value", outcome)


@pytest.fixture
def talk_to(request):
    def talk_to(spec):
        require_installed(spec)
        conversation = Conversation(spec)
        request.addfinalizer(conversation.process.kill)
        return conversation

    return talk_to


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "my model").mkdir()
    shutil.copy(FIXTURES / "bert-wordpiece.json", folder / "tokenizer.json")
    return folder


def configure(folder, **configuration):
    (folder / "tokenizer_config.json").write_text(json.dumps(configuration), encoding="utf-8")


def test_a_class_with_from_folder_is_given_the_folder(talk_to, write_module, folder):
    write_module(FROM_FOLDER)
    ask = talk_to("py:mine:Mine")
    assert ask.handshake["whole_models"]
    assert "reloaded" not in ask.handshake["capabilities"]
    for path in (folder, folder / "tokenizer.json"):
        assert ask("load", path=path) == {}
        assert ask("encode", text="a a", truncation={"max_length": 3})["ids"] == [2, 43, 3]
        assert ask("encode", text="a a")["tokens"] == ["[CLS]", "a", "a", "[SEP]"]


def test_it_takes_no_text_and_no_other_file(talk_to, write_module, bert):
    write_module(FROM_FOLDER)
    ask = talk_to("py:mine:Mine")
    assert ask("load", tokenizer=bert)["kind"] == "unsupported"
    assert "Name the folder" in ask("load", path=FIXTURES / "bert-wordpiece.json")["message"]


def test_a_class_that_also_has_from_str_is_given_text(talk_to, write_module, bert):
    write_module(FROM_FOLDER, "Mine.from_str = tokenizers.Tokenizer.from_str")
    ask = talk_to("py:mine:Mine")
    assert not ask.handshake["whole_models"]
    assert ask("load", tokenizer=bert) == {}


@pytest.mark.parametrize("spec", ["transformers", "openvino"])
def test_the_files_truncation_is_no_fault(talk_to, folder, bert, spec):
    ask = talk_to(spec)
    configure(folder, tokenizer_class="PreTrainedTokenizerFast")
    (folder / "tokenizer.json").write_text(
        json.dumps(json.loads(bert) | {"truncation": TRUNCATION})
    )
    assert ask("load", path=folder) == {}
    assert ask("encode", text="a a")["ids"] == [2, 43, 43, 3]
    assert ask("encode", text="a a a")["kind"] == "unsupported"


def test_the_check_gives_a_class_each_fixture_in_a_folder(start, reference, write_module):
    write_module(FROM_FOLDER)
    checkup = examine(start("py:mine:Mine"), reference)
    assert (checkup.problems, len(checkup.loaded)) == ([], 6)
    assert {"encode", "decode", "padding"} < checkup.answered


@pytest.mark.parametrize("spec", [spec for spec in RUNTIMES if spec != "llama.cpp"])
def test_a_runtime_supports_what_the_list_says(start, reference, spec):
    require_installed(spec)
    checkup = examine(start(spec), reference)
    assert checkup.errors == 0, checkup.problems
    assert checkup.fields | checkup.answered == {"encode", *RUNTIMES[spec].supports.split()}


def test_a_gguf_comes_with_the_truncation_that_it_does_not_record(bert):
    text = json.dumps(json.loads(bert) | {"truncation": TRUNCATION})
    models = Models("/model.gguf")
    subject = models.add(Subject("mine", text, source="/mine/tokenizer.json"))
    assert models.load(subject.text, by_path=True).resizing == {"truncation": TRUNCATION}


def test_transformers_runs_no_code_of_the_models(talk_to, folder, tmp_path):
    ask = talk_to("transformers")
    (folder / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')", encoding="utf-8")
    configure(folder, tokenizer_class="Own", auto_map={"AutoTokenizer": [None, "own.Own"]})
    assert ask("load", path=folder)["kind"] == "unsupported"
    assert not (tmp_path / "ran").exists()


def test_llama_cpp_asks_for_a_gguf_and_names_what_is_wrong_with_one(talk_to, folder):
    ask = talk_to("llama.cpp")
    outcome = ask("load", path=folder)
    assert (outcome["kind"], "--against" in outcome["message"]) == ("unsupported", True)
    (folder / "model.gguf").write_bytes(b"not a model")
    outcome = ask("load", path=folder / "model.gguf")
    assert (outcome["kind"], "magic" in outcome["message"]) == ("refusal", True)
