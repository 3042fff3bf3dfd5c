"""Each setting of a decoder, on all short rows of the few tokens that it acts on."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from tokparity.core.batch import Batch, Format, Source
from tokparity.core.protocol import Request
from tokparity.format.options import Json
from tokparity.generate.sweeps.probes import probe_file
from tokparity.generate.sweeps.settings import each_setting

_LONGEST_ROW = 3


def _decoders(tokens: str, type: str, **options: tuple[object, ...]) -> Iterator[tuple[Json, str]]:
    return ((stages, tokens) for stages in each_setting("decoder", type, **options))


DECODERS = (
    *_decoders("a,_,|,a_,.", "CTC", pad_token=("_",), word_delimiter_token=("|",)),
    *_decoders("a,##a,@a,##,'s", "WordPiece", prefix=("##", "@")),
    *_decoders("a,▁,▁a,a▁", "Metaspace", replacement=("▁",), split=(True,)),
    *_decoders("a,a</w>,</w>a,@", "BPEDecoder", suffix=("</w>", "@")),
    *_decoders("a,<0x61>,<0xC3>,<0xA9>,<0xE4>", "ByteFallback"),
    *_decoders("aa,_a_,___a___", "Strip", content=("_",), start=(0, 1, 2), stop=(0, 2)),
)


@dataclass(frozen=True)
class DecoderSweep:
    format: Format
    index: int
    source: Source = "sweep"

    def batches(self) -> Iterator[Batch]:
        stages, tokens = DECODERS[self.index]
        vocab = {token: id for id, token in enumerate(tokens.split(","))}
        model = {"type": "WordLevel", "vocab": vocab | {"<unk>": len(vocab)}, "unk_token": "<unk>"}
        rows = (product(vocab.values(), repeat=length + 1) for length in range(_LONGEST_ROW))
        requests = [Request("decode", ids=ids) for of_one_length in rows for ids in of_one_length]
        yield Batch(probe_file(stages, model, self.format), requests)
