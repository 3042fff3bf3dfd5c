import json
import shlex
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

WORKER = Path(__file__).with_name("moody_worker.py")


def word_level(words, **parts):
    vocab = {word: id_ for id_, word in enumerate(words)}
    model = {"type": "WordLevel", "vocab": vocab, "unk_token": "?"}
    return {"version": "1.0", "pre_tokenizer": {"type": "WhitespaceSplit"}, "model": model} | parts


def bpe(merges, **options):
    vocab = {"?": 0, "a": 1, "b": 2, "ab": 3}
    model = {"type": "BPE", "vocab": vocab, "merges": merges, "unk_token": "?"}
    return {"version": "1.0", "model": model | options}


FLAGS = {"single_word": False, "lstrip": False, "rstrip": False, "special": False}
TWINS = [
    {"id": id_, "content": content, "normalized": True, **FLAGS}
    for id_, content in enumerate(["COVID", "covid"], 2)
]
FILES = {
    "words.json": word_level(["?", "doc", "a"]),
    "merges.json": bpe([["a", "b"]]),
    "covid.json": word_level(["?", "doc"], added_tokens=TWINS, normalizer={"type": "Lowercase"}),
    "dropout.json": bpe([["a", "b"]], dropout=0.5),
    "unloadable.json": bpe([["x", "y"]]),
    "refusing.json": word_level(["no unknown token"]),
}


class Scene:
    """A folder with small tokenizers, and a target that misbehaves as it is told."""

    target = f"cmd:{shlex.join([sys.executable, str(WORKER)])}"

    def __init__(self):
        for name, content in FILES.items():
            Path(name).write_text(json.dumps(content))
        self.mood()

    def mood(self, deed="", *, file=None, text="", times=None):
        """See moody_worker.py."""
        source = file and Path(file).read_text()
        mood = {"deed": deed, "file": source, "text": text, "times": times}
        Path("mood.json").write_text(json.dumps(mood))
        Path("log.jsonl").write_text("")

    def corpus(self, texts):
        Path("corpus.jsonl").write_text("".join(json.dumps({"text": t}) + "\n" for t in texts))
        return "corpus.jsonl"

    def cases(self, *cases, tokenizer="words.json"):
        lines = ["format: 1", f"tokenizer: {tokenizer}", "cases:"]
        lines += (f"- {{id: case-{number}, {case}}}" for number, case in enumerate(cases))
        Path("mine.yaml").write_text("\n".join(lines))
        return "mine.yaml"

    def log(self):
        """All that the target was asked, each with the file's name and what it did."""
        names = {Path(name).read_text(): name for name in FILES}
        entries = map(json.loads, Path("log.jsonl").read_text().splitlines())
        return [SimpleNamespace(**entry | {"file": names.get(entry["file"])}) for entry in entries]


@pytest.fixture
def scene(folder):
    return Scene()


@pytest.fixture
def run(scene, tokparity):
    options = "--target", scene.target, "--jobs", "1", "--seed", "1"
    return lambda *arguments: tokparity("run", *options, *arguments)
