"""Small trainings, with the options under which the reference is deterministic."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from tokparity.core.batch import Batch, Source
from tokparity.core.protocol import Request
from tokparity.format.options import Json
from tokparity.generate.sweeps.probes import probe_file

_MODELS: dict[str, Json] = {
    "BpeTrainer": {"type": "BPE", "vocab": {}, "merges": []},
    "WordLevelTrainer": {"type": "WordLevel", "vocab": {}, "unk_token": "<unk>"},
}
_CORPORA = (
    ("ab cd", "ab cd", "cd ef"),  # a line comes twice
    ("aaa aaaa abab", "", "b a c"),  # pairs overlap, and counts are tied
    ("é中 é中😀 😀é", "<unk> a<unk>"),
)


@dataclass(frozen=True)
class TrainingSweep:
    source: Source = "sweep"

    def batches(self) -> Iterator[Batch]:
        choices = list(product(_CORPORA, (0, 2, 3), (3, 9, 100), ([], ["<unk>", "a"])))
        for trainer, model in _MODELS.items():
            requests = [
                Request("train", corpus=corpus, trainer=_trainer(trainer, *options))
                for corpus, *options in choices
            ]
            splitting = {"pre_tokenizer": {"type": "WhitespaceSplit"}}
            yield Batch(probe_file(splitting, model, "1.0"), requests)


def _trainer(type: str, *options: object) -> Json:
    names = ("min_frequency", "vocab_size", "special_tokens")
    return {"type": type, "show_progress": False, **dict(zip(names, options, strict=True))}
