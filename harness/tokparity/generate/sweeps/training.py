"""Small trainings, with the options under which the reference is deterministic."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from tokparity.core.protocol import Request
from tokparity.format.options import Json
from tokparity.generate.sweeps.probes import probe_file
from tokparity.generate.unit import OneBatch

_MODELS: dict[str, Json] = {
    "BpeTrainer": {"type": "BPE", "vocab": {}, "merges": []},
    "WordLevelTrainer": {"type": "WordLevel", "vocab": {}, "unk_token": "<unk>"},
}
_CORPORA = (
    ("ab cd", "ab cd", "cd ef"),  # a line comes twice
    ("aaa aaaa abab", "", "b a c"),  # pairs overlap, and counts are tied
    ("é中 é中😀 😀é", "<unk> a<unk>"),
)


def training_sweeps() -> Iterator[OneBatch]:
    splitting = {"pre_tokenizer": {"type": "WhitespaceSplit"}}
    for trainer, model in _MODELS.items():
        yield OneBatch(partial(probe_file, splitting, model, "1.0"), partial(_trainings, trainer))


def _trainings(trainer: str, _: str) -> Iterator[Request]:
    choices = product(_CORPORA, (0, 2, 3), (3, 9, 100), ([], ["<unk>", "a"]))
    for corpus, frequency, size, specials in choices:
        options = {"min_frequency": frequency, "vocab_size": size, "special_tokens": specials}
        yield Request(
            "train", corpus=corpus, trainer={"type": trainer, "show_progress": False} | options
        )
