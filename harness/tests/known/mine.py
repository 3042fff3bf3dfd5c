"""An ids-only implementation. `release.json`, in the working folder, has its version and faults."""

import json
import re
from pathlib import Path
from types import SimpleNamespace

import tokenizers

RELEASE = json.loads(Path("release.json").read_text())
FAULTS = RELEASE["faults"]
__version__ = RELEASE["version"]
LOWERCASE = re.compile(r'"lowercase":\s*true')


class Tokenizer:
    has_met_unigram = False

    @classmethod
    def from_str(cls, text):
        self = cls()
        self.inner, self.earlier = tokenizers.Tokenizer.from_str(text), ""
        self.should_lowercase = bool(LOWERCASE.search(text))
        if "keeps case" in FAULTS:
            self.inner = tokenizers.Tokenizer.from_str(LOWERCASE.sub('"lowercase":false', text))
        self.follows_unigram = cls.has_met_unigram
        cls.has_met_unigram |= isinstance(self.inner.model, tokenizers.models.Unigram)
        self.has_template = isinstance(
            self.inner.post_processor, tokenizers.processors.TemplateProcessing
        )
        return self

    def encode(self, text):
        if "loses z" in FAULTS and self.should_lowercase:
            text = text.replace("z", "")
        if "ASCII only" in FAULTS and not text.isascii():
            raise NotImplementedError
        if "loses qqq" in FAULTS:
            text = text.replace("qqq", "")
        if "loses $" in FAULTS:
            text = text.replace("$", "")
        if "remembers" in FAULTS and "cat" in self.earlier:
            text = text.replace("cat", "")
        if "leaks" in FAULTS and self.follows_unigram:
            text = text.replace("leak", "")
        if "forgets" in FAULTS and text == "aé" and self.inner.token_to_id("aÃ"):  # a bundled case
            with Path("asked").open("a") as asked:
                text = text if asked.tell() == 0 else ""
                asked.write(".")
        self.earlier += text
        ids = self.inner.encode(text).ids
        if "closes twice" in FAULTS and self.has_template:
            ids += ids[-1:]
        if "never opens" in FAULTS and self.has_template:
            ids = ids[1:]
        return SimpleNamespace(ids=ids)
