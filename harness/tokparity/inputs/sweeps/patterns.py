"""Every construct of the regex dialect on its own, in a Split that shows each match."""

from collections.abc import Iterator
from dataclasses import dataclass

from tokparity.inputs.batch import Batch, Format, Source
from tokparity.inputs.sweeps.probes import pattern_subject
from tokparity.inputs.text import constructs
from tokparity.inputs.text.pattern_samples import samples_of
from tokparity.targets.protocol import Request

PATTERNS = tuple(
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


@dataclass(frozen=True)
class PatternSweep:
    format: Format
    start: int
    files: int
    source: Source = "sweep"

    def batches(self) -> Iterator[Batch]:
        for pattern in PATTERNS[self.start : self.start + self.files]:
            texts = (*_TEXTS, " ".join(samples_of(pattern)[:4]))
            requests = [Request("encode", text=text) for text in texts]
            yield Batch(pattern_subject(pattern, self.format), requests)
