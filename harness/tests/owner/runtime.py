"""A runtime that loads whole models. A model's configuration says what it does wrong there."""

import json
import random
from pathlib import Path
from types import SimpleNamespace

import tokenizers


class Tokenizer:
    last = ""

    @classmethod
    def from_folder(cls, path):
        with Path("loaded.txt").open("a") as log:
            print(path, file=log)
        self = cls()
        self.faults = json.loads(Path(path, "tokenizer_config.json").read_bytes())["faults"]
        self.inner = tokenizers.Tokenizer.from_file(str(Path(path, "tokenizer.json")))
        if "keeps case" in self.faults:
            self.inner.normalizer.lowercase = False
        return self

    def encode(self, text):
        if "loses dollars" in self.faults:
            text = text.replace("$", "")
        if "loses sevens" in self.faults:
            text = text.replace("7", "")
        last, self.last = self.last, text
        if "remembers percent" in self.faults and "%" in last:
            text += " a"
        if "guesses" in self.faults:
            return SimpleNamespace(ids=[random.randrange(2**30)])
        encoding = self.inner.encode(text)
        if "has no offsets" in self.faults:
            return SimpleNamespace(ids=encoding.ids)
        shift = "shifts offsets" in self.faults
        offsets = [(start + shift, end + shift) for start, end in encoding.offsets]
        return SimpleNamespace(ids=encoding.ids, offsets=offsets)
