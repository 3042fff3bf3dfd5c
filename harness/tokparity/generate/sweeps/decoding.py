"""Each setting of a decoder, on all short rows of the few tokens that it acts on."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from tokparity.core.batch import Format
from tokparity.core.protocol import Request
from tokparity.format.building import numbered
from tokparity.format.catalogue import plain
from tokparity.format.options import Json
from tokparity.generate.sweeps.probes import probe_file
from tokparity.generate.sweeps.settings import each_setting
from tokparity.generate.unit import OneBatch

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


def decoder_sweeps(format: Format) -> Iterator[OneBatch]:
    for stages, listed in DECODERS:
        tokens = listed.split(",")
        model = plain("model", "WordLevel", vocab=numbered(*tokens, "<unk>"), unk_token="<unk>")
        yield OneBatch(partial(probe_file, stages, model, format), partial(_rows, len(tokens)))


def _rows(size: int, _: str) -> list[Request]:
    rows = (product(range(size), repeat=length + 1) for length in range(_LONGEST_ROW))
    return [Request("decode", ids=ids) for of_one_length in rows for ids in of_one_length]
