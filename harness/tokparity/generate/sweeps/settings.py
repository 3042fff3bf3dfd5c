"""Each setting of a component alone, in a file that shows every character and every boundary.

The settings are each construct of the regex dialect, some literals, and all that a splitter's
options can be together. A generated file meets any one of them only now and then.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any

from tokparity.core.batch import Batch, Format, Source
from tokparity.format.catalogue import COMPONENTS
from tokparity.format.content import steps
from tokparity.format.options import Json
from tokparity.generate.pipeline import mentions
from tokparity.generate.sweeps.probes import showing_subject
from tokparity.generate.text import constructs
from tokparity.generate.unit import encodings

_REGEXES = tuple(
    dict.fromkeys(
        (
            *(f"{anchor}[ab]|[ab]{anchor}" for anchor in constructs.ANCHORS),
            *(f"a{repeat}a|c(?:ab){repeat}" for repeat in constructs.BOUNDED + constructs.LOOPS),
            *(group.format("a|ab|k|é") + "c?" for group in constructs.GROUPS),
            *(look.format(r"a|\n") + "." for look in constructs.LOOKS),
            *(escape for escape in constructs.CHARACTERS if escape.startswith("\\")),
            *constructs.SETS,
            *constructs.CLASSES,
            *constructs.ODDITIES,
        )
    )
)
_TEXTS = (
    "aaaaa abc cababab b\nb\rb\u2028b\r\nb\x85ab²b\u200db\n",
    "bAFgK\u212aÉéßſﬆİǅʰ中、のж09²٣Ⅷ\u0301\u093e_-&[]$!¿€😀\t\x0b\xa0\u180e\x1c\xad\u0378a",
)
_EDGES = ("", " ", "aa  b--a,. a", " -1 23a-")


def each_setting(stage: str, type: str, **given: tuple[Any, ...]) -> Iterator[Json]:
    """An option that is not given takes each of the catalogue's values."""
    options = {name: option.choices for name, option in COMPONENTS[stage][type].items()} | given
    for values in product(*options.values()):
        yield {stage: {"type": type, **dict(zip(options, values, strict=True))}}


def _settings() -> Iterator[Json]:
    literals = [{"String": literal} for literal in (*constructs.LITERALS, "")]
    few = ({"String": "a"}, {"Regex": "[ -]"}, {"Regex": "a*"})
    yield from each_setting("pre_tokenizer", "Split", pattern=few)
    yield from each_setting("pre_tokenizer", "Punctuation")
    yield from each_setting("pre_tokenizer", "Digits")
    yield from each_setting("pre_tokenizer", "FixedLength", length=(1, 2, 5))
    yield from each_setting("pre_tokenizer", "CharDelimiterSplit", delimiter=(" ", "é", "😀"))
    yield from each_setting("pre_tokenizer", "Metaspace", replacement=("▁", "a"))
    yield from each_setting("normalizer", "Strip")
    for pattern in (*literals, *({"Regex": regex} for regex in _REGEXES)):
        splitting = {"behavior": ("Isolated",), "invert": (False,)}
        yield from each_setting("pre_tokenizer", "Split", pattern=(pattern,), **splitting)
        yield from each_setting("normalizer", "Replace", pattern=(pattern,), content=("$1",))


SETTINGS = tuple(_settings())


@dataclass(frozen=True)
class SettingSweep:
    format: Format
    start: int
    files: int
    source: Source = "sweep"

    def batches(self) -> Iterator[Batch]:
        for stages in SETTINGS[self.start : self.start + self.files]:
            own = " ".join(list(mentions(steps(stages)))[:4])
            yield Batch(showing_subject(stages, self.format), encodings((*_TEXTS, *_EDGES, own)))
